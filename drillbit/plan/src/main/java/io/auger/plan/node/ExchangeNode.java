package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.type.Field;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Moves rows between Drillbits. Every Drillbit of a query runs the whole plan on its share of the rows; the nodes
 * between two exchanges are a fragment.
 *
 * @param fragment the number of the fragment beneath, which no other exchange of the plan has
 * @param keys for HASH, the columns that decide where a row goes
 * @param order for MERGE, the order in which each Drillbit's rows come
 */
public record ExchangeNode(int fragment, Route route, PlanNode input, List<Symbol> keys, List<SortKey> order)
        implements UnaryNode {

    /** Where rows go. */
    public enum Route {
        /** To the foreman. */
        GATHER,
        /** To the foreman, which keeps them in order. */
        MERGE,
        /** Those with equal keys to the same Drillbit. */
        HASH,
        /** Each to all. */
        BROADCAST;

        public boolean endsAtForeman() {
            return this == GATHER || this == MERGE;
        }
    }

    @Override
    public PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange) {
        return new ExchangeNode(
                fragment,
                route,
                inputChange.apply(input),
                Lists.mapSymbols(keys, expressionChange),
                SortKey.map(order, expressionChange));
    }

    @Override
    public String describe() {
        return "Exchange " + Field.fold(route.name()) + (keys.isEmpty() ? "" : " " + keys)
                + (order.isEmpty() ? "" : " " + order) + " from fragment " + fragment;
    }
}
