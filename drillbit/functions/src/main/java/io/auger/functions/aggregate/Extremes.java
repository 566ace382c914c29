package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.BOOLEAN;
import static io.auger.sdk.type.Kind.DATE;
import static io.auger.sdk.type.Kind.DECIMAL;
import static io.auger.sdk.type.Kind.DOUBLE;
import static io.auger.sdk.type.Kind.FLOAT;
import static io.auger.sdk.type.Kind.INT;
import static io.auger.sdk.type.Kind.INTERVAL_DAY;
import static io.auger.sdk.type.Kind.INTERVAL_YEAR;
import static io.auger.sdk.type.Kind.TIME;
import static io.auger.sdk.type.Kind.TIMESTAMP;

import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Call;
import io.auger.udf.Sql;
import java.math.BigDecimal;
import java.math.BigInteger;

/** MIN, MAX and ANY_VALUE of values that fit in slots. ANY_VALUE is MIN, which makes it repeatable. */
public final class Extremes {
    // MAX keeps the least of its values with their bits flipped, so one way to merge serves both.
    private static final int VALUE = 0;
    private static final int SEEN = 1;
    private static final int HIGH = 2;

    private Extremes() {}

    @Aggregate(
            value = {"min", "any_value"},
            slots = 2,
            typeRule = "type",
            doc = "The least value. ANY_VALUE promises only some value that is not NULL.")
    public static final class MinLong {
        private MinLong() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(
                long[] state,
                int at,
                @Sql({BIGINT, INT, BOOLEAN, DATE, TIME, TIMESTAMP, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
            if (value < state[at + VALUE] || state[at + SEEN] == 0) {
                state[at + VALUE] = value;
                state[at + SEEN] = 1;
            }
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            if (other[otherAt + SEEN] != 0) {
                add(state, at, other[otherAt + VALUE]);
            }
        }

        public static void result(long[] state, int at, LongColumn out) {
            append(state, at, 0, out);
        }
    }

    @Aggregate(value = "max", slots = 2, typeRule = "type", doc = "The greatest value.")
    public static final class MaxLong {
        private MaxLong() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(
                long[] state,
                int at,
                @Sql({BIGINT, INT, BOOLEAN, DATE, TIME, TIMESTAMP, INTERVAL_DAY, INTERVAL_YEAR}) long value) {
            MinLong.add(state, at, ~value);
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            MinLong.merge(state, at, other, otherAt);
        }

        public static void result(long[] state, int at, LongColumn out) {
            append(state, at, -1, out);
        }
    }

    @Aggregate(
            value = {"min", "any_value"},
            slots = 2,
            typeRule = "type")
    public static final class MinDouble {
        private MinDouble() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(long[] state, int at, @Sql({DOUBLE, FLOAT}) double value) {
            MinLong.add(state, at, Ordering.sortableBits(value));
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            MinLong.merge(state, at, other, otherAt);
        }

        public static void result(long[] state, int at, DoubleColumn out) {
            append(state, at, 0, out);
        }
    }

    @Aggregate(value = "max", slots = 2, typeRule = "type")
    public static final class MaxDouble {
        private MaxDouble() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(long[] state, int at, @Sql({DOUBLE, FLOAT}) double value) {
            MaxLong.add(state, at, Ordering.sortableBits(value));
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            MinLong.merge(state, at, other, otherAt);
        }

        public static void result(long[] state, int at, DoubleColumn out) {
            append(state, at, -1, out);
        }
    }

    @Aggregate(
            value = {"min", "any_value"},
            slots = 3,
            typeRule = "type")
    public static final class MinDecimal {
        private MinDecimal() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(long[] state, int at, BigDecimal value) {
            addWide(state, at, value.unscaledValue());
        }

        public static void add(long[] state, int at, @Sql(DECIMAL) long value) {
            addWide(state, at, value >> 63, value);
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            if (other[otherAt + SEEN] != 0) {
                addWide(state, at, other[otherAt + HIGH], other[otherAt + VALUE]);
            }
        }

        public static void result(long[] state, int at, LongColumn out) {
            appendWide(state, at, 0, out);
        }
    }

    @Aggregate(value = "max", slots = 3, typeRule = "type")
    public static final class MaxDecimal {
        private MaxDecimal() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(long[] state, int at, BigDecimal value) {
            addWide(state, at, value.unscaledValue().not());
        }

        public static void add(long[] state, int at, @Sql(DECIMAL) long value) {
            MinDecimal.add(state, at, ~value);
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            MinDecimal.merge(state, at, other, otherAt);
        }

        public static void result(long[] state, int at, LongColumn out) {
            appendWide(state, at, -1, out);
        }
    }

    private static void addWide(long[] state, int at, BigInteger value) {
        addWide(state, at, value.shiftRight(Long.SIZE).longValue(), value.longValue());
    }

    private static void addWide(long[] state, int at, long high, long low) {
        if (state[at + SEEN] == 0
                || high < state[at + HIGH]
                || (high == state[at + HIGH] && Long.compareUnsigned(low, state[at + VALUE]) < 0)) {
            state[at + VALUE] = low;
            state[at + SEEN] = 1;
            state[at + HIGH] = high;
        }
    }

    private static void append(long[] state, int at, long flip, FlatColumn out) {
        if (state[at + SEEN] == 0) {
            out.appendNull();
        } else if (out instanceof DoubleColumn doubles) {
            doubles.append(Ordering.fromSortableBits(state[at + VALUE] ^ flip));
        } else {
            ((LongColumn) out).append(state[at + VALUE] ^ flip);
        }
    }

    private static void appendWide(long[] state, int at, long flip, LongColumn out) {
        if (state[at + SEEN] == 0) {
            out.appendNull();
        } else {
            out.append(state[at + HIGH] ^ flip, state[at + VALUE] ^ flip);
        }
    }
}
