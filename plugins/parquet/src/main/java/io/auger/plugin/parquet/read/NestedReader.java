package io.auger.plugin.parquet.read;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.footer.Node;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a struct, list or map: just the leaves that the wanted type has, put back together by their levels. */
final class NestedReader {
    /**
     * @param levels a leaf below the node, whose levels give the node's shape; null for a map's absent value
     * @param children those that are wanted
     */
    private record Part(Node node, @Nullable LeafReader levels, List<Part> children) {}

    private final GroupInput input;
    private final Part root;
    private final FlatColumn column;
    private final IdentityHashMap<LeafReader, Column> values = new IdentityHashMap<>();
    private final List<LeafReader> leaves = new ArrayList<>();

    NestedReader(GroupInput input, Node node, Type wanted) {
        this.input = input;
        root = part(node, wanted);
        column = FlatColumn.of(wanted);
    }

    Column read(long firstRow, int size) throws IOException {
        for (LeafReader leaf : leaves) {
            values.put(leaf, leaf.read(firstRow, size, null, size));
        }
        column.clear();
        assemble(root, column, size);
        return column;
    }

    private Part part(Node node, Type wanted) {
        if (node.children().isEmpty()) {
            return new Part(node, node.leaf() == null ? null : leafReader(node), List.of());
        }
        List<Part> children = new ArrayList<>();
        LeafReader levels = null;
        for (Field field : wanted.fields()) {
            Part child = part(requireNonNull(node.child(field.name())), field.type());
            children.add(child);
            levels = levels != null ? levels : child.levels;
        }
        if (levels == null) {
            // Even a struct of which no field is wanted is NULL in some rows and not in others.
            Node first = node;
            while (first.leaf() == null) {
                first = first.children().get(0);
            }
            levels = leafReader(first);
        }
        return new Part(node, levels, children);
    }

    private LeafReader leafReader(Node node) {
        LeafReader reader = input.newLeafReader(node);
        leaves.add(reader);
        return reader;
    }

    /** Fills an empty column with the so many values that its parent has room for. */
    private void assemble(Part part, FlatColumn out, int size) {
        LeafReader leaf = part.levels;
        if (leaf == null) {
            out.extend(size);
            Arrays.fill(out.writableNulls(), 0, size, true);
        } else if (part.node.leaf() != null) {
            Column leafValues = requireNonNull(values.get(leaf));
            requireSize(leafValues.size(), size);
            out.append(leafValues, 0, size);
        } else if (out instanceof ListColumn lists) {
            assemble(part.children.get(0), lists.elements(), shapeLists(part.node, leaf, lists, size));
        } else {
            shapeStructs(part.node, leaf, out, size);
            for (int i = 0; i < part.children.size(); i++) {
                assemble(part.children.get(i), ((StructColumn) out).field(i), size);
            }
        }
    }

    private static void shapeStructs(Node node, LeafReader leaf, FlatColumn out, int size) {
        out.extend(size);
        if (leaf.isAllPresent) {
            return;
        }
        boolean mayRepeat = leaf.repetitions.length > 0;
        int row = 0;
        for (int i = 0; i < leaf.entryCount; i++) {
            if ((!mayRepeat || leaf.repetitions[i] <= node.depth()) && leaf.definition(i) >= node.slotLevel()) {
                if (leaf.definition(i) < node.valueLevel()) {
                    out.writableNulls()[row] = true;
                }
                row++;
            }
        }
        requireSize(row, size);
    }

    /** Returns how many elements the lists have in all. */
    private static int shapeLists(Node node, LeafReader leaf, ListColumn out, int size) {
        out.extend(size);
        int[] starts = out.starts();
        int[] lengths = out.lengths();
        int row = -1;
        int elements = 0;
        for (int i = 0; i < leaf.entryCount; i++) {
            int definition = leaf.definition(i);
            int repetition = leaf.repetitions[i];
            if (repetition <= node.depth() && definition >= node.slotLevel()) {
                starts[++row] = elements;
                lengths[row] = 0;
                if (definition < node.valueLevel()) {
                    out.writableNulls()[row] = true;
                }
            }
            if (repetition <= node.depth() + 1 && definition > node.valueLevel()) {
                lengths[row]++;
                elements++;
            }
        }
        requireSize(row + 1, size);
        return elements;
    }

    private static void requireSize(int actual, int expected) {
        if (actual != expected) {
            throw new Damage("its leaves disagree on the shape of its values");
        }
    }
}
