package io.auger.exec.expression;

import io.auger.exec.hash.Hashing;
import io.auger.exec.hash.TextCode;
import io.auger.exec.rows.Rows;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Ordering;
import java.util.List;

/** Conditions that compare. The loops add 0 or 1 to a count rather than branch, since data is often unpredictable. */
public final class Comparisons {
    // Which outcomes of a comparison are accepted, as bits at the positions signum + 1.
    private static final int LESS = 1;
    private static final int EQUAL = 2;
    private static final int GREATER = 4;

    private Comparisons() {}

    static Condition of(Operator operator, boolean wanted, Evaluator left, Evaluator right) {
        if (operator == Operator.NOT_DISTINCT) {
            return (batch, out) -> selectAny(
                    left.evaluate(batch).flat(),
                    right.evaluate(batch).flat(),
                    1,
                    wanted ? EQUAL : LESS | GREATER,
                    batch.size(),
                    out);
        }
        int accepted = wanted ? outcomesOf(operator) : 7 & ~outcomesOf(operator);
        if (right instanceof Constant constant) {
            return (batch, out) -> constant.value().isNull(0)
                    ? 0
                    : select(left.evaluate(batch).flat(), constant.value(), accepted, batch.size(), out);
        }
        return (batch, out) -> {
            FlatColumn a = left.evaluate(batch).flat();
            FlatColumn b = right.evaluate(batch).flat();
            int count = a instanceof LongColumn x && b instanceof LongColumn y && !x.isWide() && !y.isWide()
                    ? selectLongs(x.values(), y.values(), accepted, batch.size(), out)
                    : selectAny(a, b, 1, accepted, batch.size(), out);
            return Rows.dropNulls(b, out, Rows.dropNulls(a, out, count));
        };
    }

    /** Selects the rows of a column that compare with a one-row column as the operator says. */
    public static int select(FlatColumn column, Operator operator, FlatColumn constant, int count, int[] out) {
        return select(column, constant, outcomesOf(operator), count, out);
    }

    private static int select(FlatColumn column, FlatColumn constant, int accepted, int count, int[] out) {
        int selected;
        if (column instanceof LongColumn longs && !longs.isWide() && !((LongColumn) constant).isWide()) {
            Range range = Range.of(accepted, ((LongColumn) constant).get(0));
            selected = range.select(longs.values(), count, out);
        } else if (column instanceof DoubleColumn doubles) {
            selected = selectDoubles(doubles.values(), ((DoubleColumn) constant).get(0), accepted, count, out);
        } else if (column instanceof BytesColumn bytes && (accepted == EQUAL || accepted == (LESS | GREATER))) {
            selected = selectEqualBytes(bytes, (BytesColumn) constant, accepted == EQUAL, count, out);
        } else if (column instanceof BytesColumn bytes) {
            selected = selectOrderedBytes(bytes, (BytesColumn) constant, accepted, count, out);
        } else {
            selected = selectAny(column, constant, 0, accepted, count, out);
        }
        return Rows.dropNulls(column, out, selected);
    }

    /** Whether an expression limits a value held in longs by a literal, so that {@link #bounds} can take it. */
    static boolean isBoundOnLongs(Expression expression) {
        return expression instanceof Operation test
                && test.operator().isComparison()
                && !test.is(Operator.NOT_EQUAL)
                && !test.is(Operator.NOT_DISTINCT)
                && test.operand(1) instanceof Literal literal
                && literal.value() != null
                && literal.toColumn() instanceof LongColumn longs
                && !longs.isWide()
                && Expressions.isDeterministic(test);
    }

    /** Several limits on one value, tested as one range. */
    static Condition bounds(Evaluator value, List<Expression> limits) {
        List<Operator> operators = Lists.map(limits, limit -> ((Operation) limit).operator());
        List<LongColumn> constants = Lists.map(limits, limit -> (LongColumn) ((Literal) limit.operand(1)).toColumn());
        long low = Long.MIN_VALUE;
        long high = Long.MAX_VALUE;
        boolean impossible = false;
        for (int i = 0; i < limits.size(); i++) {
            Range one = Range.of(outcomesOf(operators.get(i)), constants.get(i).get(0));
            impossible |= one.outside;
            low = Math.max(low, one.low);
            high = Math.min(high, one.high);
        }
        Range range = impossible || low > high ? Range.NOTHING : new Range(low, high, false);
        return (batch, out) -> {
            LongColumn column = (LongColumn) value.evaluate(batch).flat();
            if (!column.isWide()) {
                return Rows.dropNulls(column, out, range.select(column.values(), batch.size(), out));
            }
            int count = 0;
            for (int row = 0; row < batch.size(); row++) {
                int passes = 1;
                for (int i = 0; i < constants.size(); i++) {
                    passes &= outcomesOf(operators.get(i))
                            >> (Integer.signum(Ordering.compare(column, row, constants.get(i), 0)) + 1);
                }
                out[count] = row;
                count += passes;
            }
            return Rows.dropNulls(column, out, count);
        };
    }

    static Condition isBoolean(Evaluator value, boolean wanted) {
        Range range = Range.of(EQUAL, wanted ? 1 : 0);
        return (batch, out) -> {
            LongColumn column = (LongColumn) value.evaluate(batch).flat();
            return Rows.dropNulls(column, out, range.select(column.values(), batch.size(), out));
        };
    }

    static Condition isNull(Evaluator value, boolean wanted) {
        return (batch, out) -> {
            boolean[] nulls = value.evaluate(batch).flat().nulls();
            int count = 0;
            for (int row = 0; row < batch.size(); row++) {
                out[count] = row;
                count += (nulls != null && nulls[row]) == wanted ? 1 : 0;
            }
            return count;
        };
    }

    private static int outcomesOf(Operator operator) {
        return switch (operator) {
            case LESS -> LESS;
            case LESS_OR_EQUAL -> LESS | EQUAL;
            case GREATER -> GREATER;
            case GREATER_OR_EQUAL -> GREATER | EQUAL;
            case NOT_EQUAL -> LESS | GREATER;
            default -> EQUAL;
        };
    }

    /** 1 if a is less than b, otherwise 0. */
    private static int less(long a, long b) {
        long difference = a - b;
        return (int) ((difference ^ ((a ^ b) & (difference ^ a))) >>> 63);
    }

    private static int selectLongs(long[] a, long[] b, int accepted, int count, int[] out) {
        int selected = 0;
        for (int row = 0; row < count; row++) {
            out[selected] = row;
            selected += (accepted >> (1 + less(b[row], a[row]) - less(a[row], b[row]))) & 1;
        }
        return selected;
    }

    private static int selectDoubles(double[] values, double constant, int accepted, int count, int[] out) {
        long bound = Ordering.sortableBits(constant);
        int selected = 0;
        for (int row = 0; row < count; row++) {
            long bits = Ordering.sortableBits(values[row]);
            out[selected] = row;
            selected += (accepted >> (1 + less(bound, bits) - less(bits, bound))) & 1;
        }
        return selected;
    }

    private static int selectEqualBytes(
            BytesColumn column, BytesColumn constant, boolean wanted, int count, int[] out) {
        int length = constant.lengths()[0];
        int[] starts = column.starts();
        int[] lengths = column.lengths();
        int selected = 0;
        for (int row = 0; row < count; row++) {
            out[selected] = row;
            selected +=
                    (lengths[row] == length && Hashing.equal(column.data(), starts[row], constant.data(), 0, length))
                                    == wanted
                            ? 1
                            : 0;
        }
        return selected;
    }

    private static int selectOrderedBytes(
            BytesColumn column, BytesColumn constant, int accepted, int count, int[] out) {
        long bound = TextCode.of(constant, 0, 0);
        int selected = 0;
        for (int row = 0; row < count; row++) {
            long code = column.isNull(row) ? bound : TextCode.of(column, row, 0);
            int order =
                    code == bound ? Integer.signum(Ordering.compare(column, row, constant, 0)) : code < bound ? -1 : 1;
            out[selected] = row;
            selected += (accepted >> (order + 1)) & 1;
        }
        return selected;
    }

    private static int selectAny(FlatColumn a, FlatColumn b, int bStride, int accepted, int count, int[] out) {
        int selected = 0;
        for (int row = 0; row < count; row++) {
            out[selected] = row;
            selected += (accepted >> (Integer.signum(Ordering.compare(a, row, b, row * bStride)) + 1)) & 1;
        }
        return selected;
    }

    /** The longs from low to high, or those outside. */
    private record Range(long low, long high, boolean outside) {
        static final Range NOTHING = new Range(Long.MIN_VALUE, Long.MAX_VALUE, true);

        static Range of(int accepted, long bound) {
            return switch (accepted) {
                case LESS -> bound == Long.MIN_VALUE ? NOTHING : new Range(Long.MIN_VALUE, bound - 1, false);
                case GREATER -> bound == Long.MAX_VALUE ? NOTHING : new Range(bound + 1, Long.MAX_VALUE, false);
                case LESS | EQUAL -> new Range(Long.MIN_VALUE, bound, false);
                case GREATER | EQUAL -> new Range(bound, Long.MAX_VALUE, false);
                default -> new Range(bound, bound, accepted != EQUAL);
            };
        }

        int select(long[] values, int count, int[] out) {
            // Shifting both sides by MIN_VALUE turns the unsigned test of value - low into a signed one.
            long shift = Long.MIN_VALUE - low;
            long limit = high + shift;
            int flip = outside ? 0 : 1;
            int selected = 0;
            for (int row = 0; row < count; row++) {
                out[selected] = row;
                selected += less(limit, values[row] + shift) ^ flip;
            }
            return selected;
        }
    }
}
