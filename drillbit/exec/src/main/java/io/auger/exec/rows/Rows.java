package io.auger.exec.rows;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.table.ScanRequest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arrays of row numbers. */
public final class Rows {
    /** No batch between operators has more rows than this. */
    public static final int MAX = ScanRequest.DEFAULT_BATCH_ROWS;

    /** An empty batch, which says that there is nothing yet, rather than nothing more. */
    public static final Batch NONE = new Batch(new Column[0], 0);

    private Rows() {}

    /** A batch's columns, with room for some more after them. */
    public static Column[] widen(Batch batch, int more) {
        Column[] columns = new Column[batch.width() + more];
        for (int i = 0; i < batch.width(); i++) {
            columns[i] = batch.column(i);
        }
        return columns;
    }

    /** Fills the start of an array with {@code first}, {@code first + 1} and so on. */
    public static int[] fillRange(int[] rows, int first, int count) {
        for (int i = 0; i < count; i++) {
            rows[i] = first + i;
        }
        return rows;
    }

    /** Replaces positions in {@code rows} by the rows at those positions, into {@code out}, which may be {@code rows}. */
    public static void pick(int[] rows, int[] positions, int count, int[] out) {
        for (int i = 0; i < count; i++) {
            out[i] = rows[positions[i]];
        }
    }

    /** Removes the entries at some ascending positions, and returns how many are left. */
    public static int remove(int[] rows, int count, int[] positions, int removed) {
        for (int i = 0; i < removed; i++) {
            rows[positions[i]] = -1;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            kept += ~row >>> 31;
        }
        return kept;
    }

    /** Keeps the rows that a column does not have NULL in, and returns how many they are. */
    public static int dropNulls(FlatColumn column, int[] rows, int count) {
        boolean[] nulls = column.nulls();
        if (nulls == null) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            rows[kept] = rows[i];
            kept += nulls[rows[i]] ? 0 : 1;
        }
        return kept;
    }

    public static int[] indexesOf(List<Symbol> wanted, List<Symbol> layout) {
        Map<Symbol, Integer> positions = new HashMap<>();
        for (int i = 0; i < layout.size(); i++) {
            positions.putIfAbsent(layout.get(i), i);
        }
        int[] indexes = new int[wanted.size()];
        for (int i = 0; i < indexes.length; i++) {
            indexes[i] =
                    requireNonNull(positions.get(wanted.get(i)), wanted.get(i).name());
        }
        return indexes;
    }

    /**
     * Appends copies of some of a batch's rows to columns of its layout.
     *
     * @param rows the rows to copy, from position {@code from} on; null for the rows of those very numbers
     */
    public static void append(FlatColumn[] columns, Batch batch, int @Nullable [] rows, int from, int count) {
        for (int i = 0; i < columns.length; i++) {
            if (rows == null) {
                columns[i].append(batch.column(i), from, count);
            } else {
                columns[i].append(batch.column(i).flat(), rows, from, count);
            }
        }
    }

    /** Empty columns with room for as much as these hold. */
    public static FlatColumn[] emptyLike(FlatColumn[] full) {
        FlatColumn[] empty = new FlatColumn[full.length];
        for (int i = 0; i < empty.length; i++) {
            empty[i] = full[i].newEmpty();
            empty[i].reserve(full[i].size());
            if (full[i] instanceof BytesColumn bytes) {
                ((BytesColumn) empty[i]).reserveBytes(bytes.usedBytes() + bytes.usedBytes() / 16L);
            }
        }
        return empty;
    }

    public static FlatColumn[] emptyColumns(List<Symbol> layout) {
        FlatColumn[] columns = new FlatColumn[layout.size()];
        Arrays.setAll(columns, i -> FlatColumn.of(layout.get(i).type()));
        return columns;
    }
}
