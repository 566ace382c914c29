package io.auger.plugin.parquet.write;

import io.auger.plugin.parquet.footer.Node;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Kind;
import java.util.ArrayList;
import java.util.List;

/** Takes the values of one node of the schema apart, down to its leaves. */
interface Shredder {
    void write(Column column, Entries entries);

    /** @param leaves gets the writer of each leaf, in order */
    static Shredder of(Node node, int parentLevel, List<ChunkWriter> leaves) {
        if (node.leaf() != null) {
            ChunkWriter writer = new ChunkWriter(node);
            leaves.add(writer);
            return node.valueLevel() == parentLevel ? required(node, writer) : writer;
        }
        boolean isStruct = node.type().is(Kind.STRUCT);
        List<Shredder> children = new ArrayList<>();
        for (Node child : node.children()) {
            children.add(of(child, isStruct ? node.valueLevel() : node.valueLevel() + 1, leaves));
        }
        Shredder shredder = isStruct ? structs(node, children) : lists(node, children.get(0));
        return node.valueLevel() == parentLevel ? required(node, shredder) : shredder;
    }

    private static Shredder required(Node node, Shredder inner) {
        return (column, entries) -> {
            for (int i = 0; i < entries.count; i++) {
                if (entries.rows[i] >= 0 && column.isNull(entries.rows[i])) {
                    throw new AugerException("Parquet cannot hold a map with a NULL " + node.name());
                }
            }
            inner.write(column, entries);
        };
    }

    private static Shredder structs(Node node, List<Shredder> fields) {
        Entries below = new Entries();
        return (column, entries) -> {
            StructColumn structs = (StructColumn) column.flat();
            below.count = 0;
            for (int i = 0; i < entries.count; i++) {
                int row = entries.rows[i];
                boolean isPresent = row >= 0 && !structs.isNull(row);
                below.add(
                        isPresent ? row : -1,
                        isPresent ? node.valueLevel() : entries.definitions[i],
                        entries.repetitions[i]);
            }
            for (int i = 0; i < fields.size(); i++) {
                fields.get(i).write(structs.field(i), below);
            }
        };
    }

    private static Shredder lists(Node node, Shredder elements) {
        Entries below = new Entries();
        return (column, entries) -> {
            ListColumn lists = (ListColumn) column.flat();
            below.count = 0;
            for (int i = 0; i < entries.count; i++) {
                int row = entries.rows[i];
                boolean isPresent = row >= 0 && !lists.isNull(row);
                int length = isPresent ? lists.lengths()[row] : 0;
                if (length == 0) {
                    below.add(-1, isPresent ? node.valueLevel() : entries.definitions[i], entries.repetitions[i]);
                }
                for (int k = 0; k < length; k++) {
                    below.add(
                            lists.starts()[row] + k,
                            node.valueLevel() + 1,
                            k == 0 ? entries.repetitions[i] : node.depth() + 1);
                }
            }
            elements.write(lists.elements(), below);
        };
    }
}
