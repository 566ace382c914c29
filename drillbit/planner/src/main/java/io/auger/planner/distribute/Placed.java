package io.auger.planner.distribute;

import io.auger.plan.expression.Symbol;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.PlanNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plan, and where its rows are.
 *
 * @param isSpread whether other Drillbits than the foreman may have some
 * @param hashedBy lists of columns, each of whose hash tells the Drillbit that has a row
 */
record Placed(PlanNode plan, boolean isSpread, List<List<Symbol>> hashedBy) {
    static Placed onForeman(PlanNode plan) {
        return new Placed(plan, false, List.of());
    }

    static Placed anywhere(PlanNode plan) {
        return new Placed(plan, true, List.of());
    }

    /** A node over this plan, which leaves rows where they are. */
    Placed under(PlanNode node) {
        // An expansion may put NULLs in place of a column's values.
        return new Placed(node.mapInputs(old -> plan), isSpread, node instanceof ExpandNode ? List.of() : hashedBy);
    }

    /** Some of these columns by which the rows are hashed, if there are such. */
    @Nullable
    List<Symbol> hashedAmong(List<Symbol> columns) {
        return hashedBy.stream().filter(columns::containsAll).findFirst().orElse(null);
    }
}
