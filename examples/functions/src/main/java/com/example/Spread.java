package com.example;

import io.auger.sdk.column.LongColumn;
import io.auger.udf.Aggregate;
import io.auger.udf.FunctionLibrary;
import java.util.List;

/** {@code spread(x)} is the greatest value less the least. It can merge, so it runs in two phases. */
@Aggregate(value = "spread", slots = 3)
public class Spread {
    public static void add(long[] state, int at, long value) {
        boolean isFirst = state[at]++ == 0;
        state[at + 1] = isFirst ? value : Math.min(state[at + 1], value);
        state[at + 2] = isFirst ? value : Math.max(state[at + 2], value);
    }

    public static void merge(long[] state, int at, long[] other, int otherAt) {
        if (other[otherAt] > 0) {
            add(state, at, other[otherAt + 1]);
            add(state, at, other[otherAt + 2]);
        }
    }

    public static void result(long[] state, int at, LongColumn out) {
        if (state[at] == 0) {
            out.appendNull();
        } else {
            out.append(Math.subtractExact(state[at + 2], state[at + 1]));
        }
    }

    /** Named in {@code META-INF/services/io.auger.udf.FunctionLibrary}. */
    public static class Library implements FunctionLibrary {
        @Override
        public List<Class<?>> classes() {
            return List.of(Spread.class);
        }
    }
}
