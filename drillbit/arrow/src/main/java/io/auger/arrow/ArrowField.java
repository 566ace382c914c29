package io.auger.arrow;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A column as Arrow sees it. {@link #of} gives the form in which Auger writes a type; the other forms serve schemas
 * that a protocol dictates, and data from other programs.
 *
 * @param ticks how a stored number relates to the type's unit: it is multiplied by a positive value, and divided by
 *     minus a negative one
 */
public record ArrowField(
        String name,
        Type type,
        Storage storage,
        long ticks,
        boolean nullable,
        Map<String, String> metadata,
        List<ArrowField> children) {
    static final String EXTENSION_KEY = "ARROW:extension:name";
    static final String JSON_EXTENSION = "arrow.json";
    static final String LENGTH_KEY = "auger:length";
    static final String NAME_KEY = "auger:name";

    public static List<ArrowField> of(List<Field> fields) {
        return fields.stream().map(field -> of(field.name(), field.type())).toList();
    }

    public static ArrowField of(String name, Type type) {
        Storage storage = switch (type.kind()) {
            case NULL -> Storage.NONE;
            case BOOLEAN -> Storage.BIT;
            case INT, DATE -> Storage.INT32;
            case BIGINT, TIME, TIMESTAMP, INTERVAL_DAY -> Storage.INT64;
            case DECIMAL -> Storage.INT128;
            case INTERVAL_YEAR -> Storage.MONTHS;
            case FLOAT -> Storage.FLOAT32;
            case DOUBLE -> Storage.FLOAT64;
            case VARCHAR, VARBINARY, JSON -> Storage.BYTES;
            case LIST, MAP -> Storage.LIST;
            case STRUCT -> Storage.STRUCT;
        };
        ArrowField field = new ArrowField(name, type, storage, 1, true, Map.of(), childrenOf(type));
        if (type.is(Kind.JSON)) {
            return field.with(EXTENSION_KEY, JSON_EXTENSION).with("ARROW:extension:metadata", "");
        }
        boolean hasLength = type.is(Kind.VARCHAR) && type.precision() > 0;
        return hasLength ? field.with(LENGTH_KEY, Integer.toString(type.precision())) : field;
    }

    /** The column as Auger sees it. */
    public Field field() {
        return new Field(metadata.getOrDefault(NAME_KEY, name), type);
    }

    public ArrowField required() {
        return new ArrowField(name, type, storage, ticks, false, metadata, children);
    }

    public ArrowField storedAs(Storage other) {
        return new ArrowField(name, type, other, ticks, nullable, metadata, children);
    }

    public ArrowField withChildren(ArrowField... others) {
        return new ArrowField(name, type, storage, ticks, nullable, metadata, List.of(others));
    }

    public ArrowField with(String key, String value) {
        Map<String, String> more = new HashMap<>(metadata);
        more.put(key, value);
        return new ArrowField(name, type, storage, ticks, nullable, more, children);
    }

    private static List<ArrowField> childrenOf(Type type) {
        return switch (type.kind()) {
            case LIST -> List.of(of("item", type.element()));
            case MAP ->
                List.of(of("entries", type.element())
                        .required()
                        .withChildren(of("key", type.mapKey()).required(), of("value", type.mapValue())));
            default -> distinctlyNamed(type.fields());
        };
    }

    /** Arrow's Java library keeps only one of a struct's fields that share a name. */
    private static List<ArrowField> distinctlyNamed(List<Field> fields) {
        Set<String> taken = new HashSet<>();
        List<ArrowField> children = new ArrayList<>();
        for (Field field : fields) {
            String name = field.name();
            while (!taken.add(name)) {
                name += "_" + children.size();
            }
            ArrowField child = of(name, field.type());
            children.add(name.equals(field.name()) ? child : child.with(NAME_KEY, field.name()));
        }
        return children;
    }
}
