package io.auger.plugin.parquet.footer;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column, field or element as SQL sees it, with the levels that tell where its values are.
 *
 * @param slotLevel the definition level from which it has a value or a NULL: that of the list around it having an element
 * @param valueLevel the definition level from which it is not NULL
 * @param depth how many lists are around it, which is the highest repetition level at which a new one starts
 * @param children a struct's fields, or the element of a list or map
 * @param leaf null for those, and for the value of a map that has only keys
 */
public record Node(
        String name,
        Type type,
        int slotLevel,
        int valueLevel,
        int depth,
        List<Node> children,
        @Nullable Leaf leaf) {
    public Field field() {
        return new Field(name, type);
    }

    /** The field of this name, or null. */
    public @Nullable Node child(String childName) {
        int index = Field.indexOf(type.fields(), childName);
        return index < 0 ? null : children.get(index);
    }
}
