package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.DOUBLE;

import io.auger.sdk.column.DoubleColumn;
import io.auger.udf.Aggregate;
import io.auger.udf.Call;
import io.auger.udf.Sql;

/** Variance, covariance and their kin, by updates to the mean that stay accurate for large, close values. */
public final class Moments {
    private static final int ROWS = 0;
    private static final int MEAN = 1;
    private static final int SQUARES = 2;
    private static final int WIDTH = 3;

    private Moments() {}

    @Aggregate(
            value = {"stddev", "stddev_samp", "stddev_pop", "variance", "var_samp", "var_pop"},
            slots = WIDTH,
            doc = "The standard deviation or variance: of a sample, or with _POP of a whole population.")
    public static final class Variance {
        private Variance() {}

        public static void add(long[] state, int at, double value) {
            double distance = value - Slots.get(state, at + MEAN);
            Slots.increase(state, at + MEAN, distance / ++state[at + ROWS]);
            Slots.increase(state, at + SQUARES, distance * (value - Slots.get(state, at + MEAN)));
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            long added = other[otherAt + ROWS];
            if (added == 0) {
                return;
            }
            double distance = distance(state, at, other, otherAt);
            Slots.increase(
                    state,
                    at + SQUARES,
                    Slots.get(other, otherAt + SQUARES) + distance * weight(state[at + ROWS], added) * distance);
            state[at + ROWS] += added;
            Slots.increase(state, at + MEAN, distance * ((double) added / state[at + ROWS]));
        }

        @Sql(DOUBLE)
        public static void result(Call call, long[] state, int at, DoubleColumn out) {
            long freedom = freedom(call, state[at + ROWS]);
            double variance = Slots.get(state, at + SQUARES) / freedom;
            appendIf(freedom > 0, call.name().startsWith("stddev") ? Math.sqrt(variance) : variance, out);
        }
    }

    /** The state is that of each argument's variance, and then the sum of their products. */
    @Aggregate(
            value = {"corr", "correlation", "covariance", "covar_samp", "covar_pop", "regr_slope", "regr_intercept"},
            slots = 2 * WIDTH + 1,
            doc = "Pearson's correlation, the covariance, or the least-squares line that gives y from x.")
    public static final class Covariance {
        private static final int X = WIDTH;
        private static final int PRODUCTS = 2 * WIDTH;

        private Covariance() {}

        public static void add(long[] state, int at, double y, double x) {
            double distance = y - Slots.get(state, at + MEAN);
            Variance.add(state, at, y);
            Variance.add(state, at + X, x);
            Slots.increase(state, at + PRODUCTS, distance * (x - Slots.get(state, at + X + MEAN)));
        }

        public static void merge(long[] state, int at, long[] other, int otherAt) {
            double between = distance(state, at, other, otherAt)
                    * weight(state[at + ROWS], other[otherAt + ROWS])
                    * distance(state, at + X, other, otherAt + X);
            Slots.increase(state, at + PRODUCTS, Slots.get(other, otherAt + PRODUCTS) + between);
            Variance.merge(state, at, other, otherAt);
            Variance.merge(state, at + X, other, otherAt + X);
        }

        @Sql(DOUBLE)
        public static void result(Call call, long[] state, int at, DoubleColumn out) {
            double products = Slots.get(state, at + PRODUCTS);
            double ySquares = Slots.get(state, at + SQUARES);
            double xSquares = Slots.get(state, at + X + SQUARES);
            double slope = products / xSquares;
            long freedom = freedom(call, state[at + ROWS]);
            switch (call.name()) {
                case "corr", "correlation" ->
                    appendIf(
                            xSquares != 0 && ySquares != 0,
                            Math.max(-1, Math.min(1, products / Math.sqrt(xSquares) / Math.sqrt(ySquares))),
                            out);
                case "regr_slope" -> appendIf(xSquares != 0, slope, out);
                case "regr_intercept" ->
                    appendIf(xSquares != 0, Slots.get(state, at + MEAN) - slope * Slots.get(state, at + X + MEAN), out);
                default -> appendIf(freedom > 0, products / freedom, out);
            }
        }
    }

    private static double distance(long[] state, int at, long[] other, int otherAt) {
        return Slots.get(other, otherAt + MEAN) - Slots.get(state, at + MEAN);
    }

    private static double weight(long rows, long otherRows) {
        return rows == 0 ? 0 : (double) rows * otherRows / (rows + otherRows);
    }

    private static long freedom(Call call, long rows) {
        return call.name().endsWith("_pop") ? rows : rows - 1;
    }

    private static void appendIf(boolean isDefined, double value, DoubleColumn out) {
        if (isDefined) {
            out.append(value);
        } else {
            out.appendNull();
        }
    }
}
