package io.auger.plan.node;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** Writes a plan as an indented tree. */
public final class PlanText {
    private PlanText() {}

    /** @param note what to add to a node's line */
    public static String of(PlanNode root, Function<PlanNode, String> note) {
        StringBuilder text = new StringBuilder();
        write(root, 0, note, new HashSet<>(), text);
        return text.toString();
    }

    private static void write(
            PlanNode node, int depth, Function<PlanNode, String> note, Set<Integer> shown, StringBuilder text) {
        text.append("  ".repeat(depth))
                .append(node.describe())
                .append(note.apply(node))
                .append('\n');
        if (!(node instanceof SharedNode shared) || shown.add(shared.id())) {
            node.inputs().forEach(input -> write(input, depth + 1, note, shown, text));
        }
    }
}
