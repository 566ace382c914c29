package io.auger.planner.distribute;

import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ScanNode;
import io.auger.plan.node.SharedNode;
import io.auger.planner.optimize.Estimator;
import java.util.ArrayList;
import java.util.List;

/**
 * Brings a join's matching rows together, by copying its right side to every Drillbit or by hashing both sides. A
 * run-time filter is right only if it was made from the whole right side, so only a copied side may supply one.
 */
final class JoinDistribution {
    private static final double MAX_BROADCAST_BYTES = 96 << 20;
    private static final double ALWAYS_CHEAP_ROWS = 10_000;
    private static final int BYTES_OF_A_NUMBER = 8;
    private static final int BYTES_OF_ANOTHER_VALUE = 40;
    private static final int INDEX_BYTES = 32;

    private final ClusterSettings settings;
    private final Estimator estimator;
    private final Exchanges exchanges;
    // The ids of the planner's own shared nodes are not negative.
    private int lastSharedId;

    JoinDistribution(ClusterSettings settings, Estimator estimator, Exchanges exchanges) {
        this.settings = settings;
        this.estimator = estimator;
        this.exchanges = exchanges;
    }

    Placed place(JoinNode join, Placed left, Placed right) {
        if (!right.isSpread() && !hasSpreadScan(left.plan()) && !left.isSpread()) {
            return Placed.onForeman(join.with(left.plan(), right.plan(), join.condition()));
        }
        // Whether a right row has a match is known only where all of its possible matches are.
        boolean canBroadcast = !join.kind().tracksRightMatches();
        boolean canHash = !join.keys().isEmpty() && join.kind() != JoinKind.NULL_AWARE_MARK;
        if (canBroadcast && (!canHash || isCheapToBroadcast(join, join.right().outputs()))) {
            return new Placed(
                    join.with(left.plan(), exchanges.broadcast(right), join.condition()),
                    left.isSpread(),
                    left.hashedBy());
        }
        return canHash
                ? hashed(join, left, right)
                : Placed.onForeman(withoutFilters(
                        join,
                        exchanges.gather(left).plan(),
                        exchanges.gather(right).plan()));
    }

    private static boolean hasSpreadScan(PlanNode node) {
        return node instanceof ScanNode scan
                ? scan.spread()
                : node.inputs().stream().anyMatch(JoinDistribution::hasSpreadScan);
    }

    private boolean isCheapToBroadcast(JoinNode join, List<Symbol> columns) {
        double rows = estimator.rows(join.right());
        double rowBytes = INDEX_BYTES
                + columns.stream()
                        .mapToInt(
                                column -> column.type().kind().isNumber() ? BYTES_OF_A_NUMBER : BYTES_OF_ANOTHER_VALUE)
                        .sum();
        return rows <= settings.broadcastThreshold()
                && rows * rowBytes <= MAX_BROADCAST_BYTES
                && (rows <= ALWAYS_CHEAP_ROWS || rows * (settings.drillbits() - 1) <= estimator.rows(join.left()));
    }

    private Placed hashed(JoinNode join, Placed left, Placed right) {
        List<JoinNode.Key> keys = keysToHashBy(join.keys(), left, right);
        List<Symbol> leftKeys = Lists.map(keys, JoinNode.Key::left);
        List<Symbol> rightKeys = Lists.map(keys, JoinNode.Key::right);
        PlanNode built = exchanges.hash(right, rightKeys).plan();
        Placed probing = left;
        List<Symbol> allRightKeys =
                join.keys().stream().map(JoinNode.Key::right).distinct().toList();
        if (join.keys().stream().anyMatch(key -> key.runtimeFilter() >= 0) && isCheapToBroadcast(join, allRightKeys)) {
            // A copy of the keys alone supplies the filters, and drops rows before they are sent.
            built = new SharedNode(--lastSharedId, built, built.outputs());
            PlanNode allKeys = exchanges.broadcast(Placed.anywhere(ProjectNode.keeping(built, allRightKeys)));
            probing = new Placed(
                    new JoinNode(JoinKind.SEMI, left.plan(), allKeys, join.keys(), Literal.TRUE, null),
                    left.isSpread(),
                    left.hashedBy());
        }
        // The NULLs that pad one side are wherever the other side's rows were.
        List<List<Symbol>> hashedBy = new ArrayList<>();
        if (!join.kind().keepsUnmatchedRight()) {
            hashedBy.add(leftKeys);
        }
        if (!join.kind().keepsUnmatchedLeft()) {
            hashedBy.add(rightKeys);
        }
        return new Placed(withoutFilters(join, exchanges.hash(probing, leftKeys).plan(), built), true, hashedBy);
    }

    /** Those keys by which one side is hashed already, or else all. */
    private static List<JoinNode.Key> keysToHashBy(List<JoinNode.Key> keys, Placed left, Placed right) {
        List<Symbol> side = Lists.map(keys, JoinNode.Key::left);
        List<Symbol> hashed = left.hashedAmong(side);
        if (hashed == null) {
            side = Lists.map(keys, JoinNode.Key::right);
            hashed = right.hashedAmong(side);
        }
        List<Symbol> columns = side;
        return hashed == null ? keys : Lists.map(hashed, column -> keys.get(columns.indexOf(column)));
    }

    private static JoinNode withoutFilters(JoinNode join, PlanNode left, PlanNode right) {
        List<JoinNode.Key> keys =
                Lists.map(join.keys(), key -> new JoinNode.Key(key.left(), key.right(), key.nullsEqual(), -1));
        return new JoinNode(join.kind(), left, right, keys, join.condition(), join.mark());
    }
}
