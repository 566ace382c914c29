package io.auger.sdk.type;

import java.util.ArrayList;
import java.util.List;

/** The one type that holds the values of two sources that disagree. No pair of types is an error. */
public final class Widening {
    private Widening() {}

    public static Type merge(Type a, Type b) {
        if (a.equals(b) || b.is(Kind.NULL)) {
            return a;
        }
        if (a.is(Kind.NULL)) {
            return b;
        }
        if (a.kind().isNumber() && b.kind().isNumber()) {
            return mergeNumbers(a, b);
        }
        if (a.kind().isNested() || b.kind().isNested() || a.is(Kind.JSON) || b.is(Kind.JSON)) {
            return mergeShapes(a, b);
        }
        if (isDay(a) && isDay(b)) {
            return Type.TIMESTAMP;
        }
        return Type.VARCHAR;
    }

    /** Fields matched by name, in first-seen order and spelling. */
    public static List<Field> merge(List<Field> first, List<Field> second) {
        List<Field> merged = new ArrayList<>(first);
        for (Field field : second) {
            int at = Field.indexOf(merged.subList(0, first.size()), field.name());
            if (at < 0) {
                merged.add(field);
            } else {
                merged.set(
                        at,
                        new Field(merged.get(at).name(), merge(merged.get(at).type(), field.type())));
            }
        }
        return merged;
    }

    private static boolean isDay(Type type) {
        return type.is(Kind.DATE) || type.is(Kind.TIMESTAMP);
    }

    private static Type mergeNumbers(Type a, Type b) {
        if (a.kind().layout() == Kind.Layout.DOUBLE || b.kind().layout() == Kind.Layout.DOUBLE) {
            return Type.DOUBLE;
        }
        if (a.kind().isInteger() && b.kind().isInteger()) {
            return Type.BIGINT;
        }
        Type x = a.asDecimal();
        Type y = b.asDecimal();
        int scale = Math.max(x.scale(), y.scale());
        int precision = Math.max(x.precision() - x.scale(), y.precision() - y.scale()) + scale;
        // The scale is kept, so a value that no longer fits is an error rather than rounded.
        return Type.decimal(Math.min(precision, Type.MAX_PRECISION), scale);
    }

    private static Type mergeShapes(Type a, Type b) {
        if (a.kind() != b.kind()) {
            return Type.JSON;
        }
        return switch (a.kind()) {
            case STRUCT -> Type.struct(merge(a.fields(), b.fields()));
            case LIST -> Type.list(merge(a.element(), b.element()));
            default -> Type.map(merge(a.mapKey(), b.mapKey()), merge(a.mapValue(), b.mapValue()));
        };
    }
}
