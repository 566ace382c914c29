package io.auger.functions.math;

import static io.auger.sdk.type.Kind.DECIMAL;

import io.auger.sdk.type.Type;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import io.auger.udf.Sql;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The operators on decimals of any two scales. Each has a twin for values that fit in 64 bits. */
public final class DecimalArithmetic {
    private static final int LEAST_QUOTIENT_SCALE = 6;
    private static final int LEAST_CUT_PRODUCT_SCALE = 20;

    private DecimalArithmetic() {}

    /** The factors that bring the operands to the result's scale. */
    public static final class Factors {
        final long left;
        final long right;
        final long product;
        final long quotient;

        public Factors(Call call) {
            int a = call.argumentType(0).scale();
            int b = call.argumentType(1).scale();
            int result = call.resultType().scale();
            left = Decimals.factor(result - a);
            right = Decimals.factor(result - b);
            product = Decimals.factor(result - a - b);
            quotient = Decimals.factor(result - a + b);
        }
    }

    public static Type sumType(Call call) {
        Type a = call.argumentType(0);
        Type b = call.argumentType(1);
        return Decimals.type(
                Math.max(Decimals.wholeDigits(a), Decimals.wholeDigits(b)) + 1, Math.max(a.scale(), b.scale()));
    }

    /** Exact, unless the fraction would leave fewer than 18 of the 38 digits for a whole part that may need more. */
    public static Type productType(Call call) {
        Type a = call.argumentType(0);
        Type b = call.argumentType(1);
        int whole = Decimals.wholeDigits(a) + Decimals.wholeDigits(b);
        int room = Math.max(LEAST_CUT_PRODUCT_SCALE, Type.MAX_PRECISION - whole);
        return Decimals.type(whole, Math.min(a.scale() + b.scale(), room));
    }

    public static Type quotientType(Call call) {
        Type a = call.argumentType(0);
        Type b = call.argumentType(1);
        int whole = Decimals.wholeDigits(a) + b.scale();
        int scale = Math.min(a.scale() + b.precision() + 1, Type.MAX_PRECISION - whole);
        // Dividing never drops digits that the dividend has.
        return Decimals.type(whole, Math.max(Math.max(LEAST_QUOTIENT_SCALE, a.scale()), scale));
    }

    public static Type remainderType(Call call) {
        Type a = call.argumentType(0);
        Type b = call.argumentType(1);
        return Decimals.type(
                Math.min(Decimals.wholeDigits(a), Decimals.wholeDigits(b)), Math.max(a.scale(), b.scale()));
    }

    public static Type sameType(Call call) {
        return call.argumentType(0);
    }

    @Scalar(value = "$add", typeRule = "sumType")
    public static BigDecimal add(@Prepared Call call, BigDecimal a, BigDecimal b) {
        return checked(call, a.add(b), a, "+", b);
    }

    @Scalar(value = "$add", typeRule = "sumType")
    public static @Sql(DECIMAL) long add(@Prepared Factors factors, @Sql(DECIMAL) long a, @Sql(DECIMAL) long b) {
        return Math.addExact(Decimals.scaleUp(a, factors.left), Decimals.scaleUp(b, factors.right));
    }

    @Scalar(value = "$subtract", typeRule = "sumType")
    public static BigDecimal subtract(@Prepared Call call, BigDecimal a, BigDecimal b) {
        return checked(call, a.subtract(b), a, "-", b);
    }

    @Scalar(value = "$subtract", typeRule = "sumType")
    public static @Sql(DECIMAL) long subtract(@Prepared Factors factors, @Sql(DECIMAL) long a, @Sql(DECIMAL) long b) {
        return Math.subtractExact(Decimals.scaleUp(a, factors.left), Decimals.scaleUp(b, factors.right));
    }

    @Scalar(value = "$multiply", typeRule = "productType")
    public static BigDecimal multiply(@Prepared Call call, BigDecimal a, BigDecimal b) {
        return checked(call, a.multiply(b), a, "*", b);
    }

    @Scalar(value = "$multiply", typeRule = "productType")
    public static @Sql(DECIMAL) long multiply(@Prepared Factors factors, @Sql(DECIMAL) long a, @Sql(DECIMAL) long b) {
        Decimals.usable(factors.product);
        return Math.multiplyExact(a, b);
    }

    @Scalar(
            value = {"$divide", "div"},
            typeRule = "quotientType")
    public static BigDecimal divide(@Prepared Call call, BigDecimal a, BigDecimal b) {
        if (b.signum() == 0) {
            throw Arithmetic.divisionByZero(a.toPlainString(), "/");
        }
        return checked(call, a.divide(b, call.resultType().scale(), RoundingMode.HALF_UP), a, "/", b);
    }

    @Scalar(
            value = {"$divide", "div"},
            typeRule = "quotientType")
    public static @Sql(DECIMAL) long divide(@Prepared Factors factors, @Sql(DECIMAL) long a, @Sql(DECIMAL) long b) {
        return Decimals.divideRounding(Decimals.scaleUp(a, factors.quotient), b);
    }

    @Scalar(
            value = {"$modulo", "mod"},
            typeRule = "remainderType")
    public static BigDecimal modulo(BigDecimal a, BigDecimal b) {
        if (b.signum() == 0) {
            throw Arithmetic.divisionByZero(a.toPlainString(), "%");
        }
        return a.remainder(b);
    }

    @Scalar(
            value = {"$modulo", "mod"},
            typeRule = "remainderType")
    public static @Sql(DECIMAL) long modulo(@Prepared Factors factors, @Sql(DECIMAL) long a, @Sql(DECIMAL) long b) {
        return Decimals.scaleUp(a, factors.left) % Decimals.scaleUp(b, factors.right);
    }

    @Scalar(
            value = {"$negate", "negative"},
            typeRule = "sameType")
    public static BigDecimal negate(BigDecimal x) {
        return x.negate();
    }

    @Scalar(
            value = {"$negate", "negative"},
            typeRule = "sameType")
    public static @Sql(DECIMAL) long negate(@Sql(DECIMAL) long x) {
        return Math.negateExact(x);
    }

    @Scalar(value = "abs", typeRule = "sameType")
    public static BigDecimal abs(BigDecimal x) {
        return x.abs();
    }

    @Scalar(value = "abs", typeRule = "sameType")
    public static @Sql(DECIMAL) long abs(@Sql(DECIMAL) long x) {
        return Math.absExact(x);
    }

    private static BigDecimal checked(Call call, BigDecimal result, BigDecimal a, String operator, BigDecimal b) {
        if (!Decimals.fits(result, call.resultType())) {
            throw Arithmetic.overflow(
                    a.toPlainString(),
                    operator,
                    b.toPlainString(),
                    call.resultType().toString());
        }
        return result;
    }
}
