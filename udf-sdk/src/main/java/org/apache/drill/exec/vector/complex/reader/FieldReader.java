package org.apache.drill.exec.vector.complex.reader;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import org.apache.drill.common.types.TypeProtos.MajorType;
import org.apache.drill.exec.util.Text;
import org.jspecify.annotations.Nullable;

/** An argument of any type. It iterates over the names of a map's members. Each read of a NULL gives null. */
public interface FieldReader extends HolderReader, Iterable<String> {
    boolean isSet();

    MajorType getType();

    /** A member of a map, or of the map that a list is at. */
    FieldReader reader(String name);

    /** The element that a list is at. */
    FieldReader reader();

    /** Moves to a list's next element. */
    boolean next();

    /** The number of a list's elements. */
    int size();

    /** A list's element by position. */
    FieldReader element(int index);

    /** The value as a Map, a List, or what the other reads give. */
    @Nullable
    Object readObject();

    default @Nullable Integer readInteger() {
        return readObject() instanceof Number number
                ? Integer.valueOf(Math.toIntExact(number.longValue()))
                : (Integer) readObject();
    }

    default @Nullable Long readLong() {
        return readObject() instanceof Number number ? Long.valueOf(number.longValue()) : (Long) readObject();
    }

    default @Nullable Float readFloat() {
        return readObject() instanceof Number number ? Float.valueOf(number.floatValue()) : (Float) readObject();
    }

    default @Nullable Double readDouble() {
        return readObject() instanceof Number number ? Double.valueOf(number.doubleValue()) : (Double) readObject();
    }

    default @Nullable Boolean readBoolean() {
        return (Boolean) readObject();
    }

    default @Nullable BigDecimal readBigDecimal() {
        return (BigDecimal) readObject();
    }

    default byte @Nullable [] readByteArray() {
        return (byte[]) readObject();
    }

    default @Nullable Text readText() {
        return (Text) readObject();
    }

    default @Nullable LocalDate readLocalDate() {
        return (LocalDate) readObject();
    }

    default @Nullable LocalTime readLocalTime() {
        return (LocalTime) readObject();
    }

    default @Nullable LocalDateTime readLocalDateTime() {
        return (LocalDateTime) readObject();
    }
}
