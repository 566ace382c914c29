package io.auger.plugin.json;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.lang.annotation.Target;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Appends the requested members of objects, and watches for members that the schema lacks. */
final class StructSlot extends ColumnSlot {
    private final FlatColumn[] fields;
    // By each known or requested name, in its own spelling and folded. Members that are not requested map to null.
    private final Map<String, @Nullable Slot> bySpelling = new HashMap<>();
    private final Map<String, @Nullable Slot> byFoldedName = new HashMap<>();
    private final Set<String> watchedNames;
    private final boolean watchesAllNames;

    /** For a nested struct, any new member is a surprise if all known ones are requested. */
    StructSlot(Target target, StructColumn column) {
        this(target, column, Set.of(), wantsAllKnownFields(target));
    }

    StructSlot(Target target, StructColumn column, Set<String> watchedNames, boolean watchesAllNames) {
        super(target, column);
        this.watchedNames = watchedNames;
        this.watchesAllNames = watchesAllNames;
        List<Field> known = target.known().is(Kind.STRUCT) ? target.known().fields() : List.of();
        Map<String, Field> knownBySpelling = new HashMap<>();
        for (Field field : known) {
            knownBySpelling.put(field.name(), field);
            bySpelling.put(field.name(), null);
        }
        fields = new FlatColumn[column.fieldCount()];
        for (int i = 0; i < fields.length; i++) {
            Field requested = target.type().fields().get(i);
            int index = knownBySpelling.containsKey(requested.name()) ? -1 : Field.indexOf(known, requested.name());
            Field match = index < 0 ? knownBySpelling.get(requested.name()) : known.get(index);
            Type knownType = match == null ? Type.NULL : match.type();
            fields[i] = column.field(i);
            Slot slot = of(
                    new Target(target.pathOf(requested.name()), requested.type(), knownType, target.scan()), fields[i]);
            bySpelling.put(match == null ? requested.name() : match.name(), slot);
        }
        bySpelling.forEach((name, slot) -> byFoldedName.putIfAbsent(Field.fold(name), slot));
    }

    @Override
    @Nullable
    Slot member(String name) {
        if (bySpelling.containsKey(name)) {
            return bySpelling.get(name);
        }
        String folded = Field.fold(name);
        if (byFoldedName.containsKey(folded)) {
            return byFoldedName.get(folded);
        }
        if (!target.scan().isProven() && (watchesAllNames || watchedNames.contains(folded))) {
            throw surprise("there is a new field, " + target.pathOf(name));
        }
        return null;
    }

    @Override
    void onObject(byte[] json, int start, int end) {
        int row = column.extend(1);
        for (FlatColumn field : fields) {
            if (field.size() == row) {
                field.appendNull();
            }
        }
    }

    private static boolean wantsAllKnownFields(Target target) {
        Set<String> requested = new HashSet<>();
        target.type().fields().forEach(field -> requested.add(Field.fold(field.name())));
        return target.known().fields().stream().allMatch(field -> requested.contains(Field.fold(field.name())));
    }
}
