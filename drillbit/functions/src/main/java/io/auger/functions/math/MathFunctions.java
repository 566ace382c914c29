package io.auger.functions.math;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Functions of numbers. Outside its domain a function gives NaN, as in Drill. */
public final class MathFunctions {
    private MathFunctions() {}

    public static Type sameType(Call call) {
        return call.argumentType(0);
    }

    @Scalar(value = "abs", doc = "The number without its sign.")
    public static int abs(int x) {
        return x < 0 ? Arithmetic.negate(x) : x;
    }

    @Scalar(value = "abs", typeRule = "sameType")
    public static long abs(@Sql({BIGINT, INTERVAL_DAY, INTERVAL_YEAR}) long x) {
        return x < 0 ? Arithmetic.negate(x) : x;
    }

    @Scalar("abs")
    public static double abs(double x) {
        return Math.abs(x);
    }

    @Scalar("abs")
    public static float abs(float x) {
        return Math.abs(x);
    }

    @Scalar(value = "sign", doc = "-1, 0 or 1, as the number is negative, zero or positive.")
    public static int sign(double x) {
        return (int) Math.signum(x);
    }

    @Scalar(
            value = {"power", "pow"},
            doc = "The base raised to the exponent.")
    public static double power(double base, double exponent) {
        return Arithmetic.finite(Math.pow(base, exponent), base, "to the power of", exponent);
    }

    @Scalar(value = "exp", doc = "e raised to the power x.")
    public static double exp(double x) {
        return Arithmetic.finite(Math.exp(x), Math.E, "to the power of", x);
    }

    @Scalar("log")
    public static double log(double base, double x) {
        return Math.log(x) / Math.log(base);
    }

    @Scalar(
            value = {"log", "ln"},
            doc = "The natural logarithm. LOG of two arguments takes the base first.")
    public static double log(double x) {
        return Math.log(x);
    }

    @Scalar(value = "log2", doc = "The logarithm to base 2.")
    public static double log2(double x) {
        int exponent = Math.getExponent(x);
        return x > 0 && Double.isFinite(x) ? exponent + log(2, Math.scalb(x, -exponent)) : Math.log(x);
    }

    @Scalar(value = "log10", doc = "The logarithm to base 10.")
    public static double log10(double x) {
        return Math.log10(x);
    }

    @Scalar(value = "sqrt", doc = "The square root.")
    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    @Scalar(value = "cbrt", doc = "The cube root.")
    public static double cbrt(double x) {
        return Math.cbrt(x);
    }

    @Scalar(value = "degrees", doc = "Radians as degrees.")
    public static double degrees(double x) {
        return Math.toDegrees(x);
    }

    @Scalar(value = "radians", doc = "Degrees as radians.")
    public static double radians(double x) {
        return Math.toRadians(x);
    }

    @Scalar(value = "sin", doc = "The sine of an angle in radians.")
    public static double sin(double x) {
        return Math.sin(x);
    }

    @Scalar(value = "cos", doc = "The cosine of an angle in radians.")
    public static double cos(double x) {
        return Math.cos(x);
    }

    @Scalar(value = "tan", doc = "The tangent of an angle in radians.")
    public static double tan(double x) {
        return Math.tan(x);
    }

    @Scalar(value = "asin", doc = "The inverse sine, in radians.")
    public static double asin(double x) {
        return Math.asin(x);
    }

    @Scalar(value = "acos", doc = "The inverse cosine, in radians.")
    public static double acos(double x) {
        return Math.acos(x);
    }

    @Scalar(value = "atan", doc = "The inverse tangent, in radians.")
    public static double atan(double x) {
        return Math.atan(x);
    }

    @Scalar(value = "sinh", doc = "The hyperbolic sine.")
    public static double sinh(double x) {
        return Math.sinh(x);
    }

    @Scalar(value = "cosh", doc = "The hyperbolic cosine.")
    public static double cosh(double x) {
        return Math.cosh(x);
    }

    @Scalar(value = "tanh", doc = "The hyperbolic tangent.")
    public static double tanh(double x) {
        return Math.tanh(x);
    }

    @Scalar(value = "cot", doc = "The cotangent of an angle in radians.")
    public static double cot(double x) {
        return 1 / Math.tan(x);
    }

    @Scalar(value = "atan2", doc = "The angle of the point (x, y), in radians.")
    public static double atan2(double y, double x) {
        return Math.atan2(y, x);
    }

    @Scalar(value = "pi", doc = "The ratio of a circle's circumference to its diameter.")
    public static double pi() {
        return Math.PI;
    }

    @Scalar(value = "e", doc = "The base of natural logarithms.")
    public static double e() {
        return Math.E;
    }

    @Scalar(
            value = {"rand", "random"},
            deterministic = false,
            doc = "A random number from 0 up to 1. A constant seed makes it repeat on each thread.")
    public static double random() {
        return ThreadLocalRandom.current().nextDouble();
    }

    /** A sequence that starts from the first seed it is given. */
    public static final class Sequence {
        private @Nullable Random random;

        public Sequence(Call call) {}
    }

    @Scalar(
            value = {"rand", "random"},
            deterministic = false)
    public static double random(@Prepared Sequence sequence, long seed) {
        if (sequence.random == null) {
            sequence.random = new Random(seed);
        }
        return sequence.random.nextDouble();
    }

    @Scalar(value = "isnan", doc = "Whether the number is NaN.")
    public static boolean isNan(double x) {
        return Double.isNaN(x);
    }

    @Scalar(value = "isfinite", doc = "Whether the number is neither infinite nor NaN.")
    public static boolean isFinite(double x) {
        return Double.isFinite(x);
    }

    @Scalar(value = "lshift", doc = "Shifts the bits left, as Java does.")
    public static long shiftLeft(long x, long bits) {
        return x << bits;
    }

    @Scalar(value = "rshift", doc = "Shifts the bits right and keeps the sign, as Java does.")
    public static long shiftRight(long x, long bits) {
        return x >> bits;
    }

    @Scalar(value = "xor", doc = "The bits that are set in just one of two integers.")
    public static long xor(long a, long b) {
        return a ^ b;
    }

    @Scalar(
            value = "width_bucket",
            doc = "Which of so many equal buckets from low to high holds x: 0 is below them, and count + 1 above.")
    public static long widthBucket(double x, double low, double high, long count) {
        if (count <= 0 || low == high || Double.isNaN(x + low + high)) {
            throw new AugerException("WIDTH_BUCKET needs numbers, two different bounds and a positive count, not " + x
                    + ", " + low + ", " + high + " and " + count);
        }
        return (long) Math.max(0, Math.min((double) count + 1, Math.floor((x - low) * count / (high - low)) + 1));
    }
}
