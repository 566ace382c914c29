package io.auger.sdk.row;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The row that is being read. A column that is not set is NULL, and one that the query does not want is passed over.
 * Names match in any letter case.
 */
public final class Row {
    private final List<Field> fields;
    private final FlatColumn[] columns;
    private final Map<String, Integer> positions = new HashMap<>();
    private int size;

    Row(List<Field> fields) {
        this.fields = fields;
        this.columns = fields.stream().map(field -> FlatColumn.of(field.type())).toArray(FlatColumn[]::new);
    }

    /** Whether the query uses a column. Ask before computing a value that is costly. */
    public boolean wants(String column) {
        return positionOf(column) >= 0;
    }

    /** Sets a number, or a date, time or interval in the unit that {@link Kind} gives. */
    public Row set(String column, long value) {
        int position = positionOf(column);
        if (position >= 0 && fields.get(position).type().is(Kind.BIGINT) && columns[position].size() == size) {
            ((LongColumn) columns[position]).append(value);
            return this;
        }
        return position < 0 ? this : set(column, Long.valueOf(value));
    }

    /**
     * Sets a Boolean, a Number, text, a {@code byte[]}, a {@code java.time} value, a List (for an ARRAY), a Map (for
     * a STRUCT or a MAP), or null.
     *
     * @throws AugerException if the column's type cannot hold the value
     */
    public Row set(String column, @Nullable Object value) {
        int position = positionOf(column);
        if (position < 0) {
            return this;
        }
        if (columns[position].size() > size) {
            throw new IllegalStateException("Column " + column + " was set twice in one row");
        }
        Type type = fields.get(position).type();
        try {
            Values.append(type, JavaObjects.toValue(type, value), columns[position]);
        } catch (ClassCastException | ArithmeticException | NumberFormatException e) {
            throw new AugerException("Column " + column + " is " + type + ", and cannot hold " + value, e);
        }
        return this;
    }

    private int positionOf(String column) {
        Integer known = positions.get(column);
        return known != null ? known : positions.computeIfAbsent(column, name -> Field.indexOf(fields, name));
    }

    void end() {
        size++;
        for (FlatColumn column : columns) {
            if (column.size() < size) {
                column.appendNull();
            }
        }
    }

    void clear() {
        size = 0;
        for (FlatColumn column : columns) {
            column.clear();
        }
    }

    FlatColumn column(int index) {
        return columns[index];
    }
}
