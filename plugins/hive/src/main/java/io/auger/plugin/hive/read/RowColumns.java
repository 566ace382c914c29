package io.auger.plugin.hive.read;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.hive.type.HiveTypes;
import io.auger.plugin.hive.type.JavaValues;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The wanted columns of rows that arrive whole, one at a time. */
public final class RowColumns {
    private final List<Field> declared;
    private final @Nullable FlatColumn[] columns;
    private final int[] positions;
    private final ColumnConverter[] projections;

    public RowColumns(List<Field> declared, List<Field> wanted) {
        this.declared = declared;
        positions = ColumnWidening.match(declared, wanted);
        columns = new FlatColumn[Arrays.stream(positions).max().orElse(-1) + 1];
        projections = new ColumnConverter[positions.length];
        for (int i = 0; i < positions.length; i++) {
            Type whole = HiveTypes.stored(declared.get(positions[i]).type());
            columns[positions[i]] = FlatColumn.of(whole);
            projections[i] = ColumnWidening.of(whole, wanted.get(i).type());
        }
    }

    /** How many of a row's values reach up to the last that is wanted. */
    public int width() {
        return columns.length;
    }

    public Type type(int position) {
        return declared.get(position).type();
    }

    /** Where the value in a position of the row goes; null if it is not wanted. */
    public @Nullable FlatColumn target(int position) {
        return columns[position];
    }

    /** Appends a row of {@link JavaValues}: a list, a map by name, or null for a row of NULLs. */
    public void append(@Nullable Object row) throws IOException {
        List<? extends @Nullable Object> values = JavaValues.members(declared, row == null ? List.of() : row);
        for (int position : positions) {
            try {
                JavaValues.append(
                        type(position),
                        position < values.size() ? values.get(position) : null,
                        requireNonNull(columns[position]));
            } catch (AugerException e) {
                throw new AugerException(
                        e.getMessage() + ", in column " + declared.get(position).name(), e);
            }
        }
    }

    public void clear() {
        for (int position : positions) {
            requireNonNull(columns[position]).clear();
        }
    }

    /** The wanted column at this index. */
    public Column column(int index) {
        return projections[index].convert(requireNonNull(columns[positions[index]]));
    }
}
