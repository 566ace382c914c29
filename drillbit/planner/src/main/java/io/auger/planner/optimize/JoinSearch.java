package io.auger.planner.optimize;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a cheap order for a graph of joins: the best without cross products for up to a dozen inputs, else greedily. */
final class JoinSearch {
    private static final int MAX_EXHAUSTIVE_INPUTS = 12;
    private static final double COST_TO_BUILD = 3;
    private static final double COST_TO_PROBE = 0.3;

    /** A join of two trees, or, with neither, one input. */
    record Tree(
            BitSet inputs,
            double rows,
            double cost,
            @Nullable Tree left,
            @Nullable Tree right) {}

    private final JoinGraph graph;

    JoinSearch(JoinGraph graph) {
        this.graph = graph;
    }

    Tree best() {
        List<Tree> leaves = new ArrayList<>();
        for (int input = 0; input < graph.size(); input++) {
            BitSet only = new BitSet();
            only.set(input);
            leaves.add(new Tree(only, graph.rows(only), 0, null, null));
        }
        return greedy(graph.size() <= MAX_EXHAUSTIVE_INPUTS ? bestOfEachComponent(leaves) : leaves);
    }

    private List<Tree> bestOfEachComponent(List<Tree> leaves) {
        @Nullable Tree[] best = new Tree[1 << leaves.size()];
        int[] reach = new int[best.length];
        for (int set = 1; set < best.length; set++) {
            int lowest = set & -set;
            int input = Integer.numberOfTrailingZeros(set);
            reach[set] = reach[set - lowest]
                    | (set == lowest
                            ? graph.neighbours(input).stream()
                                    .map(other -> 1 << other)
                                    .sum()
                            : reach[lowest]);
            if (set == lowest) {
                best[set] = leaves.get(input);
            } else if (componentOf(lowest, set, reach) == set) {
                best[set] = bestSplit(set, best);
            }
        }
        List<Tree> components = new ArrayList<>();
        for (int left = best.length - 1, component; left != 0; left -= component) {
            component = componentOf(left & -left, left, reach);
            components.add(requireNonNull(best[component]));
        }
        return components;
    }

    /** The members of a set that can be reached from a seed without leaving it. */
    private static int componentOf(int seed, int set, int[] reach) {
        int component = seed;
        for (int before = 0; component != before; component |= reach[before] & set) {
            before = component;
        }
        return component;
    }

    private Tree bestSplit(int set, @Nullable Tree[] best) {
        BitSet inputs = BitSet.valueOf(new long[] {set});
        double rows = graph.rows(inputs);
        Tree cheapest = null;
        int others = set & (set - 1);
        for (int part = others; part > 0; part = (part - 1) & others) {
            Tree a = best[part];
            Tree b = best[set - part];
            if (a != null && b != null && (cheapest == null || cost(a, b, rows) < cheapest.cost)) {
                cheapest = new Tree(inputs, rows, cost(a, b, rows), b, a);
            }
        }
        return requireNonNull(cheapest);
    }

    private static double cost(Tree a, Tree b, double rows) {
        return a.cost
                + b.cost
                + rows
                + COST_TO_BUILD * Math.min(a.rows, b.rows)
                + COST_TO_PROBE * Math.max(a.rows, b.rows);
    }

    /** Keeps joining the two trees that give the fewest rows, connected ones before others. */
    private Tree greedy(List<Tree> trees) {
        while (trees.size() > 1) {
            Tree cheapest = null;
            boolean isConnected = false;
            for (int i = 0; i < trees.size(); i++) {
                BitSet reach = new BitSet();
                trees.get(i).inputs.stream().forEach(input -> reach.or(graph.neighbours(input)));
                for (Tree other : trees.subList(0, i)) {
                    boolean connects = reach.intersects(other.inputs);
                    Tree joined = connects || !isConnected ? join(other, trees.get(i)) : null;
                    if (joined != null
                            && (cheapest == null || connects != isConnected || joined.rows < cheapest.rows)) {
                        cheapest = joined;
                        isConnected = connects;
                    }
                }
            }
            Tree chosen = requireNonNull(cheapest);
            trees.removeIf(tree -> tree.inputs.intersects(chosen.inputs));
            trees.add(0, chosen);
        }
        return trees.get(0);
    }

    private Tree join(Tree a, Tree b) {
        BitSet inputs = (BitSet) a.inputs.clone();
        inputs.or(b.inputs);
        double rows = graph.rows(inputs);
        return new Tree(inputs, rows, cost(a, b, rows), a, b);
    }
}
