package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Symbol;
import io.auger.plan.function.FunctionId;
import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One window function.
 *
 * @param arguments symbols or literals: NTILE's tiles; LAG's and LEAD's value, distance and default; NTH_VALUE's value
 *     and position; or an aggregate's
 * @param aggregate the function, if this is an AGGREGATE
 * @param mask the BOOLEAN column that a row must pass to be aggregated
 * @param skipsRepeats whether the aggregate is DISTINCT
 */
public record WindowCall(
        Symbol output,
        Form form,
        List<Expression> arguments,
        @Nullable FunctionId aggregate,
        @Nullable Symbol mask,
        boolean skipsRepeats,
        boolean ignoresNulls,
        Frame frame)
        implements Serializable {
    /** What is computed. */
    public enum Form {
        ROW_NUMBER,
        RANK,
        DENSE_RANK,
        PERCENT_RANK,
        CUME_DIST,
        NTILE,
        LAG,
        LEAD,
        FIRST_VALUE,
        LAST_VALUE,
        NTH_VALUE,
        AGGREGATE
    }

    /** The rows that a function sees: from one bound to another, less what is excluded around the current row. */
    public record Frame(Bound start, Bound end, Exclusion exclusion) implements Serializable {
        public static final Frame UP_TO_PEERS = new Frame(Bound.UNBOUNDED, Bound.PEERS, Exclusion.NO_OTHERS);
    }

    /** SQL's EXCLUDE clause. */
    public enum Exclusion {
        NO_OTHERS,
        CURRENT_ROW,
        GROUP,
        TIES
    }

    /** What a bound is measured in. */
    public enum Unit {
        PARTITION,
        ROWS,
        GROUPS,
        VALUE
    }

    /**
     * One end of a frame.
     *
     * @param offset how many ROWS or GROUPS of peers after the current one; negative for before
     * @param key for VALUE, the sort key in the type of the limit
     * @param limit for VALUE, each row's key with the distance added
     */
    public record Bound(
            Unit unit,
            long offset,
            @Nullable Symbol key,
            @Nullable Symbol limit) implements Serializable {
        public static final Bound UNBOUNDED = new Bound(Unit.PARTITION, 0, null, null);
        public static final Bound PEERS = new Bound(Unit.GROUPS, 0, null, null);

        Bound map(UnaryOperator<Expression> change) {
            return key == null || limit == null
                    ? this
                    : new Bound(unit, offset, (Symbol) change.apply(key), (Symbol) change.apply(limit));
        }
    }

    public static WindowCall rowNumber(Symbol output) {
        return new WindowCall(output, Form.ROW_NUMBER, List.of(), null, null, false, false, Frame.UP_TO_PEERS);
    }

    WindowCall map(UnaryOperator<Expression> change) {
        return new WindowCall(
                output,
                form,
                Lists.map(arguments, change),
                aggregate,
                mask == null ? null : (Symbol) change.apply(mask),
                skipsRepeats,
                ignoresNulls,
                new Frame(frame.start.map(change), frame.end.map(change), frame.exclusion));
    }

    @Override
    public String toString() {
        return (aggregate == null ? Field.fold(form.name()) : aggregate.name()) + "(" + Expressions.describe(arguments)
                + ")";
    }
}
