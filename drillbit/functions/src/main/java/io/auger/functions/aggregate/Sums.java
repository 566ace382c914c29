package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.DECIMAL;
import static io.auger.sdk.type.Kind.DOUBLE;
import static io.auger.sdk.type.Kind.INT;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;

import io.auger.functions.math.Arithmetic;
import io.auger.functions.math.Decimals;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Call;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;

/** COUNT, SUM and AVG. */
public final class Sums {
    // An exact total is CARRIES * 2^64 + LOW, with LOW signed, so that a carry is a rare branch.
    private static final int LOW = 0;
    private static final int ROWS = 1;
    private static final int CARRIES = 2;
    private static final int LEAST_AVERAGE_SCALE = 6;

    private Sums() {}

    @Aggregate(value = "count", slots = 1, doc = "The number of rows, or of values that are not NULL.")
    public static final class Count {
        private Count() {}

        public static void add(long[] state, int at) {
            state[at]++;
        }

        public static void add(long[] state, int at, Value value) {
            state[at]++;
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            state[at] += other[otherAt];
        }

        @Sql(BIGINT)
        public static void result(long[] state, int at, LongColumn out) {
            out.append(state[at]);
        }
    }

    @Aggregate(
            value = {"sum", "avg"},
            slots = 3,
            typeRule = "type",
            doc = "The total, or the mean. Integers and decimals are added exactly.")
    public static final class OfIntegers {
        private OfIntegers() {}

        public static Type type(Call call) {
            Type type = call.argumentType(0);
            return !type.kind().isInteger() ? type : isAverage(call) ? Type.DOUBLE : Type.BIGINT;
        }

        public static void add(long[] state, int at, @Sql({BIGINT, INT, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
            addLow(state, at, value);
            state[at + ROWS]++;
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            addWide(state, at, other[otherAt + CARRIES], other[otherAt + LOW], other[otherAt + ROWS]);
        }

        public static void result(Call call, long[] state, int at, FlatColumn out) {
            long rows = state[at + ROWS];
            boolean fits = state[at + CARRIES] == 0;
            if (rows == 0) {
                out.appendNull();
            } else if (out instanceof DoubleColumn averages) {
                averages.append(
                        (fits ? (double) state[at + LOW] : total(state, at).doubleValue()) / rows);
            } else if (isAverage(call)) {
                ((LongColumn) out)
                        .append(new BigDecimal(total(state, at))
                                .divide(BigDecimal.valueOf(rows), RoundingMode.HALF_UP)
                                .longValue());
            } else if (fits) {
                ((LongColumn) out).append(state[at + LOW]);
            } else {
                throw overflow(call, total(state, at).toString());
            }
        }
    }

    @Aggregate(
            value = {"sum", "avg"},
            slots = 3,
            typeRule = "type")
    public static final class OfDecimals {
        private OfDecimals() {}

        public static Type type(Call call) {
            int scale = call.argumentType(0).scale();
            return Type.decimal(Type.MAX_PRECISION, isAverage(call) ? Math.max(LEAST_AVERAGE_SCALE, scale) : scale);
        }

        public static void add(long[] state, int at, BigDecimal value) {
            BigInteger unscaled = value.unscaledValue();
            long low = unscaled.longValue();
            addWide(state, at, unscaled.shiftRight(Long.SIZE).longValue() + (low < 0 ? 1 : 0), low, 1);
        }

        public static void add(long[] state, int at, @Sql(DECIMAL) long value) {
            OfIntegers.add(state, at, value);
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            OfIntegers.merge(state, at, other, otherAt);
        }

        public static void result(Call call, long[] state, int at, LongColumn out) {
            long rows = state[at + ROWS];
            if (rows == 0) {
                out.appendNull();
                return;
            }
            long low = state[at + LOW];
            long divisor = isAverage(call) ? rows : 1;
            int scale = call.argumentType(0).scale();
            long factor = NumberText.powerOfTen(call.resultType().scale() - scale);
            if (state[at + CARRIES] == 0 && Math.multiplyHigh(low, factor) == (low * factor) >> 63) {
                out.append(divisor == 1 ? low * factor : Decimals.divideRounding(low * factor, divisor));
                return;
            }
            BigDecimal result = new BigDecimal(total(state, at), scale)
                    .divide(BigDecimal.valueOf(divisor), call.resultType().scale(), RoundingMode.HALF_UP);
            if (!Decimals.fits(result, call.resultType())) {
                throw overflow(call, result.toPlainString());
            }
            out.append(result.unscaledValue());
        }
    }

    @Aggregate(
            value = {"sum", "avg"},
            slots = 2)
    public static final class OfDoubles {
        private OfDoubles() {}

        public static void add(long[] state, int at, double value) {
            Slots.set(state, at, Arithmetic.add(Slots.get(state, at), value));
            state[at + ROWS]++;
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            Slots.set(state, at, Arithmetic.add(Slots.get(state, at), Slots.get(other, otherAt)));
            state[at + ROWS] += other[otherAt + ROWS];
        }

        @Sql(DOUBLE)
        public static void result(Call call, long[] state, int at, DoubleColumn out) {
            if (state[at + ROWS] == 0) {
                out.appendNull();
            } else {
                out.append(Slots.get(state, at) / (isAverage(call) ? state[at + ROWS] : 1));
            }
        }
    }

    private static boolean isAverage(Call call) {
        return call.name().equals("avg");
    }

    private static void addLow(long[] state, int at, long value) {
        long before = state[at + LOW];
        long after = before + value;
        state[at + LOW] = after;
        if (((before ^ after) & (value ^ after)) < 0) {
            carry(state, at, value < 0 ? -1 : 1);
        }
    }

    private static void addWide(long[] state, int at, long carries, long low, long rows) {
        carry(state, at, carries);
        addLow(state, at, low);
        state[at + ROWS] += rows;
    }

    private static void carry(long[] state, int at, long carries) {
        try {
            state[at + CARRIES] = Math.addExact(state[at + CARRIES], carries);
        } catch (ArithmeticException e) {
            throw new AugerException("Overflow: a sum needs more than 38 digits; cast its argument to DOUBLE");
        }
    }

    private static BigInteger total(long[] state, int at) {
        return BigInteger.valueOf(state[at + CARRIES]).shiftLeft(Long.SIZE).add(BigInteger.valueOf(state[at + LOW]));
    }

    private static AugerException overflow(Call call, String result) {
        return new AugerException("Overflow: the " + call.name().toUpperCase(Locale.ROOT) + " " + result
                + " does not fit in " + call.resultType() + "; cast its argument to "
                + (call.resultType().is(BIGINT) ? "DECIMAL(38, 0)" : "DOUBLE"));
    }
}
