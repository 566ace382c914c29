package io.auger.server.udf;

import io.auger.sdk.type.Kind;
import io.auger.udf.Bytes;
import io.auger.udf.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import org.apache.drill.common.types.TypeProtos.MajorType;
import org.apache.drill.exec.expr.holders.RepeatedValueHolder;
import org.apache.drill.exec.expr.holders.ScalarHolder;
import org.apache.drill.exec.vector.complex.reader.FieldReader;
import org.apache.drill.exec.vector.complex.writer.BaseWriter.ComplexWriter;
import org.jspecify.annotations.Nullable;

/** A field of a Drill-style function. */
record Slot(Field field) {
    /** The field's type, or that of its elements if it takes any number of arguments. */
    Class<?> type() {
        return isArray() ? field.getType().componentType() : field.getType();
    }

    boolean isArray() {
        return field.getType().isArray();
    }

    boolean isScalar() {
        return ScalarHolder.class.isAssignableFrom(type()) && type() != ScalarHolder.class;
    }

    boolean isRepeated() {
        return RepeatedValueHolder.class.isAssignableFrom(type()) && type() != RepeatedValueHolder.class;
    }

    boolean isReader() {
        return type() == FieldReader.class;
    }

    boolean isWriter() {
        return type() == ComplexWriter.class;
    }

    boolean canBeNull() {
        return isReader() || (isScalar() && newScalar().isNull());
    }

    boolean isPrivate() {
        return Modifier.isPrivate(field.getModifiers());
    }

    /** The kinds that it takes or gives; none for any. */
    List<Kind> kinds() {
        if (isScalar()) {
            return newScalar().kinds();
        }
        return isRepeated() ? List.of(Kind.LIST, Kind.JSON) : isWriter() ? List.of(Kind.JSON) : List.of();
    }

    @Nullable
    Kind elementKind() {
        return isRepeated() ? ((RepeatedValueHolder) DrillCall.instantiate(type())).elementKind() : null;
    }

    /** The Java type in which its values pass most cheaply, when none is NULL. */
    Class<?> carrier() {
        if (!isScalar() || isArray() || newScalar().kind() == Kind.DECIMAL || kinds().size() > 1) {
            return Value.class;
        }
        return switch (newScalar().kind().layout()) {
            case LONG -> long.class;
            case DOUBLE -> double.class;
            default -> Bytes.class;
        };
    }

    /** As in {@code VARCHAR-REQUIRED}. */
    String signature() {
        try {
            MajorType type =
                    isReader() ? null : (MajorType) type().getField("TYPE").get(null);
            return (type == null ? "LATE-REQUIRED" : type.getMinorType() + "-" + type.getMode())
                    + (isArray() ? "..." : "");
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private ScalarHolder newScalar() {
        return (ScalarHolder) DrillCall.instantiate(type());
    }

    @Nullable
    Object get(Object function) {
        try {
            return field.get(function);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    void set(Object function, Object value) {
        try {
            field.set(function, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }
}
