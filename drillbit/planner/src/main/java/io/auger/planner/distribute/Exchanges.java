package io.auger.planner.distribute;

import io.auger.plan.expression.Symbol;
import io.auger.plan.node.ExchangeNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.SortKey;
import java.util.List;

/** Makes one plan's exchanges, and leaves out those that would move nothing. */
final class Exchanges {
    private int fragments;

    Placed gather(Placed input) {
        return input.isSpread()
                ? Placed.onForeman(exchange(ExchangeNode.Route.GATHER, input, List.of(), List.of()))
                : input;
    }

    Placed merge(Placed sorted, List<SortKey> order) {
        return sorted.isSpread()
                ? Placed.onForeman(exchange(ExchangeNode.Route.MERGE, sorted, List.of(), order))
                : sorted;
    }

    PlanNode broadcast(Placed input) {
        return exchange(ExchangeNode.Route.BROADCAST, input, List.of(), List.of());
    }

    /** Hashes by exactly these columns. */
    Placed hash(Placed input, List<Symbol> keys) {
        return input.hashedBy().contains(keys)
                ? input
                : new Placed(exchange(ExchangeNode.Route.HASH, input, keys, List.of()), true, List.of(keys));
    }

    /** Brings together the rows that are equal in these columns. */
    Placed group(Placed input, List<Symbol> keys, boolean isSmall) {
        if (!input.isSpread() || input.hashedAmong(keys) != null) {
            return input;
        }
        return keys.isEmpty() || isSmall ? gather(input) : hash(input, keys);
    }

    private PlanNode exchange(ExchangeNode.Route route, Placed input, List<Symbol> keys, List<SortKey> order) {
        return new ExchangeNode(++fragments, route, input.plan(), keys, order);
    }
}
