package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A row for each distinct value of the keys, or exactly one row if there are none.
 *
 * @param ordered whether the aggregates must see rows in the order of the input
 */
public record AggregateNode(PlanNode input, List<Symbol> keys, List<Measure> measures, Step step, boolean ordered)
        implements UnaryNode {
    /** The phase that a node computes. */
    public enum Step {
        /** From rows to results. */
        SINGLE,
        /** From rows to states. A key may come out more than once. */
        PARTIAL,
        /** From states to results. */
        FINAL
    }

    /**
     * One aggregate.
     *
     * @param call the function, with arguments that are symbols or literals; only their types count in a FINAL step
     * @param mask the BOOLEAN column that a row must pass
     * @param state in a FINAL step, the column of states to merge
     */
    public record Measure(
            Symbol output,
            Invocation call,
            @Nullable Symbol mask,
            @Nullable Symbol state) implements Serializable {
        public Measure(Symbol output, Invocation call) {
            this(output, call, null, null);
        }

        Measure map(UnaryOperator<Expression> change) {
            if (state != null) {
                return new Measure(output, call, null, (Symbol) change.apply(state));
            }
            return new Measure(
                    output, (Invocation) call.map(change), mask == null ? null : (Symbol) change.apply(mask), null);
        }

        @Override
        public String toString() {
            return call + (mask == null ? "" : " FILTER " + mask);
        }
    }

    public AggregateNode(PlanNode input, List<Symbol> keys, List<Measure> measures) {
        this(input, keys, measures, Step.SINGLE, false);
    }

    public static AggregateNode distinct(PlanNode input, List<Symbol> keys) {
        return new AggregateNode(input, keys, List.of());
    }

    public AggregateNode with(PlanNode otherInput, List<Symbol> otherKeys, List<Measure> otherMeasures) {
        return new AggregateNode(otherInput, otherKeys, otherMeasures, step, ordered);
    }

    @Override
    public List<Symbol> outputs() {
        return Lists.concat(keys, Lists.map(measures, Measure::output));
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return with(
                inputChange.apply(input),
                Lists.mapSymbols(keys, expressionChange),
                Lists.map(measures, measure -> measure.map(expressionChange)));
    }

    @Override
    public String describe() {
        return "Aggregate " + Field.fold(step.name()) + " keys=" + keys + " " + measures;
    }
}
