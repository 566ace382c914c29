package io.auger.functions.math;

import io.auger.sdk.AugerException;
import io.auger.udf.Scalar;

/** The operators on integers and doubles. None of them wraps around or turns finite operands into an infinity. */
public final class Arithmetic {
    private Arithmetic() {}

    @Scalar("$add")
    public static int add(int a, int b) {
        return narrow((long) a + b, a, "+", b);
    }

    @Scalar("$subtract")
    public static int subtract(int a, int b) {
        return narrow((long) a - b, a, "-", b);
    }

    @Scalar("$multiply")
    public static int multiply(int a, int b) {
        return narrow((long) a * b, a, "*", b);
    }

    @Scalar({"$divide", "div"})
    public static int divide(int a, int b) {
        return narrow(divide((long) a, (long) b), a, "/", b);
    }

    @Scalar(
            value = {"$modulo", "mod"},
            doc = "The remainder of a division, with the sign of the dividend.")
    public static int modulo(int a, int b) {
        if (b == 0) {
            throw divisionByZero(a, "%");
        }
        return a % b;
    }

    @Scalar(
            value = {"$negate", "negative"},
            doc = "The number with its sign changed.")
    public static int negate(int x) {
        return subtract(0, x);
    }

    @Scalar("$add")
    public static long add(long a, long b) {
        long sum = a + b;
        if (((a ^ sum) & (b ^ sum)) < 0) {
            throw overflow(a, "+", b, "BIGINT");
        }
        return sum;
    }

    @Scalar("$subtract")
    public static long subtract(long a, long b) {
        long difference = a - b;
        if (((a ^ b) & (a ^ difference)) < 0) {
            throw overflow(a, "-", b, "BIGINT");
        }
        return difference;
    }

    @Scalar("$multiply")
    public static long multiply(long a, long b) {
        long product = a * b;
        if (Math.multiplyHigh(a, b) != product >> 63) {
            throw overflow(a, "*", b, "BIGINT");
        }
        return product;
    }

    @Scalar(
            value = {"$divide", "div"},
            doc = "The quotient, as the operator / gives it: integers are divided towards zero.")
    public static long divide(long a, long b) {
        if (b == 0) {
            throw divisionByZero(a, "/");
        }
        if (b == -1 && a == Long.MIN_VALUE) {
            throw overflow(a, "/", b, "BIGINT");
        }
        return a / b;
    }

    @Scalar({"$modulo", "mod"})
    public static long modulo(long a, long b) {
        if (b == 0) {
            throw divisionByZero(a, "%");
        }
        return a % b;
    }

    @Scalar({"$negate", "negative"})
    public static long negate(long x) {
        return subtract(0, x);
    }

    @Scalar("$add")
    public static double add(double a, double b) {
        return finite(a + b, a, "+", b);
    }

    @Scalar("$subtract")
    public static double subtract(double a, double b) {
        return finite(a - b, a, "-", b);
    }

    @Scalar("$multiply")
    public static double multiply(double a, double b) {
        return finite(a * b, a, "*", b);
    }

    @Scalar({"$divide", "div"})
    public static double divide(double a, double b) {
        if (b == 0) {
            throw divisionByZero(a, "/");
        }
        return finite(a / b, a, "/", b);
    }

    @Scalar({"$modulo", "mod"})
    public static double modulo(double a, double b) {
        if (b == 0) {
            throw divisionByZero(a, "%");
        }
        return a % b;
    }

    @Scalar({"$negate", "negative"})
    public static double negate(double x) {
        return -x;
    }

    @Scalar({"$negate", "negative"})
    public static float negate(float x) {
        return -x;
    }

    private static int narrow(long result, int a, String operator, int b) {
        if (result != (int) result) {
            throw overflow(a, operator, b, "INT; cast an operand to BIGINT");
        }
        return (int) result;
    }

    static double finite(double result, double a, String operator, double b) {
        if (Math.abs(result) == Double.POSITIVE_INFINITY && Double.isFinite(a) && Double.isFinite(b)) {
            throw overflow(a, operator, b, "DOUBLE");
        }
        return result;
    }

    static AugerException overflow(Object a, String operator, Object b, String type) {
        return new AugerException("Overflow: " + a + " " + operator + " " + b + " does not fit in " + type);
    }

    static AugerException divisionByZero(Object dividend, String operator) {
        return new AugerException("Division by zero: " + dividend + " " + operator + " 0");
    }
}
