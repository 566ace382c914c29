package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.BIGINT;
import static io.auger.sdk.type.Kind.BOOLEAN;
import static io.auger.sdk.type.Kind.INT;

import io.auger.sdk.column.LongColumn;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Call;
import io.auger.udf.Sql;

/** The aggregates of bits and booleans. */
public final class Bits {
    private static final int EVER_SET = 0;
    private static final int EVER_CLEAR = 1;
    private static final int PARITY = 2;

    private Bits() {}

    @Aggregate(
            value = {"bit_and", "bit_or", "bit_xor"},
            slots = 3,
            typeRule = "type",
            doc = "The bits that are set in all values, in any, or in an odd number.")
    public static final class OfIntegers {
        private OfIntegers() {}

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public static void add(long[] state, int at, @Sql({BIGINT, INT}) long value) {
            state[at + EVER_SET] |= value;
            state[at + EVER_CLEAR] |= ~value;
            state[at + PARITY] ^= value;
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            state[at + EVER_SET] |= other[otherAt + EVER_SET];
            state[at + EVER_CLEAR] |= other[otherAt + EVER_CLEAR];
            state[at + PARITY] ^= other[otherAt + PARITY];
        }

        public static void result(Call call, long[] state, int at, LongColumn out) {
            if ((state[at + EVER_SET] | state[at + EVER_CLEAR]) == 0) {
                out.appendNull();
                return;
            }
            out.append(
                    switch (call.name()) {
                        case "bit_or", "bool_or" -> state[at + EVER_SET];
                        case "bit_xor" -> state[at + PARITY];
                        default -> ~state[at + EVER_CLEAR];
                    });
        }
    }

    @Aggregate(
            value = {"bool_and", "bool_or", "every"},
            slots = 3,
            doc = "Whether all values are true, or with BOOL_OR any.")
    public static final class OfBooleans {
        private OfBooleans() {}

        public static void add(long[] state, int at, boolean value) {
            OfIntegers.add(state, at, value ? 1 : 0);
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            OfIntegers.merge(state, at, other, otherAt);
        }

        @Sql(BOOLEAN)
        public static void result(Call call, long[] state, int at, LongColumn out) {
            OfIntegers.result(call, state, at, out);
        }
    }
}
