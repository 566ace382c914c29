package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.DOUBLE;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Call;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/** Exact percentiles, which keep every value of their group. */
public final class Percentiles {
    private Percentiles() {}

    @Aggregate(
            value = {"median", "percentile_cont"},
            doc =
                    "The value at a constant fraction of the way through the sorted values, interpolated. MEDIAN's is 0.5.")
    public static final class Continuous extends Collected.Keeper {
        private final double fraction;

        public Continuous(Call call) {
            super(Type.DOUBLE);
            fraction = fraction(call).doubleValue();
        }

        public void add(double value) {
            ((DoubleColumn) kept).append(value);
        }

        public void add(double value, Value fraction) {
            add(value);
        }

        @Sql(DOUBLE)
        public void result(DoubleColumn out) {
            if (kept.size() == 0) {
                out.appendNull();
                return;
            }
            double[] values = ((DoubleColumn) kept).values();
            Arrays.sort(values, 0, kept.size());
            double place = fraction * (kept.size() - 1);
            double below = values[(int) place];
            double above = values[(int) Math.ceil(place)];
            double share = place - Math.floor(place);
            out.append(Double.compare(below, above) == 0 ? below : below * (1 - share) + above * share);
        }
    }

    @Aggregate(
            value = "percentile_disc",
            typeRule = "type",
            doc = "The least value that a constant fraction of the values do not exceed.")
    public static final class Discrete extends Collected.Keeper {
        private final BigDecimal fraction;

        public Discrete(Call call) {
            super(type(call));
            fraction = fraction(call);
        }

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public void add(Value value, Value fraction) {
            value.appendTo(kept);
        }

        public void result(FlatColumn out) {
            int rank = fraction.multiply(BigDecimal.valueOf(kept.size()))
                    .setScale(0, RoundingMode.CEILING)
                    .intValue();
            IntStream.range(0, kept.size())
                    .boxed()
                    .sorted((a, b) -> Ordering.compare(kept, a, kept, b))
                    .skip(Math.max(0, rank - 1))
                    .findFirst()
                    .ifPresentOrElse(row -> out.append(kept, row, 1), out::appendNull);
        }
    }

    private static BigDecimal fraction(Call call) {
        if (call.name().equals("median") && call.argumentCount() == 1) {
            return new BigDecimal("0.5");
        }
        if (call.argumentCount() == 2
                && call.constant(1) instanceof Number number
                && number.doubleValue() >= 0
                && number.doubleValue() <= 1) {
            return new BigDecimal(number.toString());
        }
        throw new AugerException(call.name().toUpperCase(Locale.ROOT) + " needs a constant fraction from 0 to 1");
    }
}
