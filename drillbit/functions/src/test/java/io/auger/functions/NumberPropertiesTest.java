package io.auger.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.functions.aggregate.DistinctEstimate;
import io.auger.functions.aggregate.Extremes;
import io.auger.functions.aggregate.Moments;
import io.auger.functions.aggregate.Sums;
import io.auger.functions.cast.Casts;
import io.auger.functions.math.DecimalArithmetic;
import io.auger.functions.math.Rounding;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The 64-bit decimal paths, and the merging of aggregates, agree with BigDecimal on random numbers. */
class NumberPropertiesTest {
    private final Random random = new Random(11);

    private long number() {
        return random.nextInt(20) == 0 ? Long.MIN_VALUE + random.nextInt(2) : random.nextLong() >> random.nextInt(64);
    }

    @Test
    void twinsAgreeOrGiveWay() {
        int agreed = 0;
        for (int i = 0; i < 5000; i++) {
            Type left = Type.decimal(19, random.nextInt(8));
            Type right = Type.decimal(19, random.nextInt(8));
            long a = number();
            long b = number();
            BigDecimal x = BigDecimal.valueOf(a, left.scale());
            BigDecimal y = BigDecimal.valueOf(b, right.scale());
            Call untyped = TestCall.of("", Type.NULL, left, right);
            Call sum = TestCall.of("", DecimalArithmetic.sumType(untyped), left, right);
            Call product = TestCall.of("", DecimalArithmetic.productType(untyped), left, right);
            Call quotient = TestCall.of("", DecimalArithmetic.quotientType(untyped), left, right);
            agreed += check(
                    sum,
                    () -> DecimalArithmetic.subtract(new DecimalArithmetic.Factors(sum), a, b),
                    () -> x.subtract(y));
            agreed += check(
                    sum,
                    () -> DecimalArithmetic.modulo(new DecimalArithmetic.Factors(sum), a, b),
                    () -> x.remainder(y));
            agreed += check(
                    product,
                    () -> DecimalArithmetic.multiply(new DecimalArithmetic.Factors(product), a, b),
                    () -> x.multiply(y));
            agreed += check(
                    quotient,
                    () -> DecimalArithmetic.divide(new DecimalArithmetic.Factors(quotient), a, b),
                    () -> DecimalArithmetic.divide(quotient, x, y));
            Call cast = TestCall.of("$cast", Type.decimal(12, right.scale()), left);
            agreed += check(
                    cast,
                    () -> Casts.decimalToDecimal(new Casts.Rescale(cast), a),
                    () -> Casts.decimalToDecimal(cast, x));
            for (String name : List.of("round", "trunc", "ceil", "floor")) {
                Call call = TestCall.of(name, left, left);
                Rounding.Mode mode = new Rounding.Mode(call);
                agreed += check(
                        call,
                        () -> Rounding.decimalToPlaces(mode, a, b % 5),
                        () -> Rounding.decimalToPlaces(mode, x, b % 5));
            }
        }
        assertThat(agreed).isGreaterThan(25_000);
    }

    private static int check(Call call, LongSupplier narrow, Supplier<BigDecimal> wide) {
        long unscaled;
        try {
            unscaled = narrow.getAsLong();
        } catch (ArithmeticException e) {
            return 0;
        }
        assertThat(BigDecimal.valueOf(unscaled, call.resultType().scale())).isEqualByComparingTo(wide.get());
        return 1;
    }

    @Test
    void doublesRoundAsTheyArePrinted() {
        Rounding.Mode mode = new Rounding.Mode(TestCall.of("round", Type.DOUBLE, Type.DOUBLE));
        for (int i = 0; i < 20_000; i++) {
            double value = BigDecimal.valueOf(number() * 5, random.nextInt(6)).doubleValue();
            int places = random.nextInt(6) - 1;
            assertThat(Rounding.toPlaces(mode, value, places))
                    .isEqualTo(BigDecimal.valueOf(value)
                            .setScale(places, RoundingMode.HALF_UP)
                            .doubleValue());
        }
    }

    @Test
    void mergedSumsAndExtremesAreExact() {
        Type type = Type.decimal(38, 0);
        long[] sums = new long[6];
        long[] maxima = new long[6];
        List<BigDecimal> values = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            int at = 3 * random.nextInt(2);
            long low = number();
            values.add(BigDecimal.valueOf(low).multiply(BigDecimal.valueOf(i % 2 == 0 ? 1 : random.nextInt())));
            if (i % 2 == 0) {
                Sums.OfDecimals.add(sums, at, low);
                Extremes.MaxDecimal.add(maxima, at, low);
            } else {
                Sums.OfDecimals.add(sums, at, values.get(i));
                Extremes.MaxDecimal.add(maxima, at, values.get(i));
            }
        }
        Sums.OfDecimals.merge(sums, 0, sums, 3);
        Extremes.MaxDecimal.merge(maxima, 0, maxima, 3);
        LongColumn out = new LongColumn();
        Sums.OfDecimals.result(TestCall.of("sum", type, type), sums, 0, out);
        Extremes.MaxDecimal.result(maxima, 0, out);
        assertThat(out.decimal(0, 0)).isEqualTo(values.stream().reduce(BigDecimal.ZERO, BigDecimal::add));
        assertThat(out.decimal(1, 0)).isEqualTo(Collections.max(values));
    }

    @Test
    void mergedCovarianceEqualsThatOfOnePass() {
        long[] state = new long[28];
        for (int i = 0; i < 1000; i++) {
            double x = 1e9 + random.nextDouble() + i;
            double y = 3 * x + random.nextGaussian();
            Moments.Covariance.add(state, 0, y, x);
            Moments.Covariance.add(state, i < 300 ? 14 : 21, y, x);
        }
        Moments.Covariance.merge(state, 7, state, 14);
        Moments.Covariance.merge(state, 7, state, 21);
        DoubleColumn out = new DoubleColumn();
        Moments.Covariance.result(TestCall.of("regr_slope", Type.DOUBLE), state, 0, out);
        Moments.Covariance.result(TestCall.of("regr_slope", Type.DOUBLE), state, 7, out);
        assertThat(out.get(0)).isBetween(2.999, 3.001);
        assertThat(out.get(1) - out.get(0)).isBetween(-1e-7, 1e-7);
    }

    @Test
    void distinctEstimatesAreCloseAfterMerging() {
        for (int distinct : new int[] {0, 1000, 1500, 20_000, 300_000}) {
            DistinctEstimate whole = new DistinctEstimate();
            for (int part = 0; part < 2; part++) {
                DistinctEstimate half = new DistinctEstimate();
                for (long i = (long) part * distinct / 3; i < (part + 2L) * distinct / 3; i++) {
                    half.add(new Value(Type.VARCHAR, Values.column(Type.VARCHAR, "user" + i), 0));
                }
                BytesColumn saved = new BytesColumn();
                half.save(saved);
                whole.merge(Bytes.of(saved.bytes(0)));
            }
            LongColumn out = new LongColumn();
            whole.result(out);
            assertThat(Math.abs(out.get(0) - distinct)).isLessThanOrEqualTo(distinct <= 1000 ? 0 : distinct / 40);
        }
    }
}
