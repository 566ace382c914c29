package io.auger.server.foreman;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement's rows. */
public interface Result {
    List<Field> columns();

    /** Waits for the next rows; null after the last. */
    @Nullable
    Batch next() throws InterruptedException;

    /** Rows that are at hand, written as {@link Values} describes. */
    static Result of(List<Field> columns, List<? extends List<? extends @Nullable Object>> rows) {
        FlatColumn[] values =
                columns.stream().map(column -> FlatColumn.of(column.type())).toArray(FlatColumn[]::new);
        for (List<? extends @Nullable Object> row : rows) {
            for (int i = 0; i < values.length; i++) {
                Values.append(columns.get(i).type(), row.get(i), values[i]);
            }
        }
        Deque<Batch> unread = new ArrayDeque<>(rows.isEmpty() ? List.of() : List.of(new Batch(values, rows.size())));
        return new Result() {
            @Override
            public List<Field> columns() {
                return columns;
            }

            @Override
            public @Nullable Batch next() {
                return unread.poll();
            }
        };
    }

    /** Drill's reply to a statement that gives no rows of its own. */
    static Result summary(boolean ok, String summary) {
        return of(
                List.of(new Field("ok", Type.BOOLEAN), new Field("summary", Type.VARCHAR)),
                List.of(List.of(ok, summary)));
    }
}
