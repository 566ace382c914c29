package io.auger.jdbc.results;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cells as the objects that getObject returns. Lists and maps print as JSON, as Drill's do. */
final class JavaValues {
    final WallClock clock = new WallClock();
    private final BytesColumn scratch = new BytesColumn();

    @Nullable
    Object object(Type type, FlatColumn column, int row) {
        if (column.isNull(row) || type.is(Kind.NULL)) {
            return null;
        }
        return switch (type.kind()) {
            case BOOLEAN -> ((LongColumn) column).get(row) != 0;
            case INT -> (int) ((LongColumn) column).get(row);
            case BIGINT -> ((LongColumn) column).get(row);
            case DECIMAL -> ((LongColumn) column).decimal(row, type.scale());
            case FLOAT -> (float) ((DoubleColumn) column).get(row);
            case DOUBLE -> ((DoubleColumn) column).get(row);
            case DATE -> clock.date(((LongColumn) column).get(row));
            case TIME -> clock.time(((LongColumn) column).get(row));
            case TIMESTAMP -> clock.timestamp(((LongColumn) column).get(row));
            case INTERVAL_YEAR ->
                Period.ofMonths(Math.toIntExact(((LongColumn) column).get(row))).normalized();
            case INTERVAL_DAY -> Duration.of(((LongColumn) column).get(row), ChronoUnit.MICROS);
            case VARBINARY -> ((BytesColumn) column).bytes(row);
            case LIST ->
                new JsonList(
                        elements(type.element(), (ListColumn) column, ((ListColumn) column).elements(), row),
                        text(type, column, row));
            case STRUCT, MAP -> new JsonMap(members(type, column, row), text(type, column, row));
            default -> text(type, column, row);
        };
    }

    /** The text of a value that is not NULL. */
    String text(Type type, FlatColumn column, int row) {
        if (type.is(Kind.VARCHAR)) {
            return ((BytesColumn) column).string(row);
        }
        if (type.is(Kind.TIMESTAMP)) {
            return WallClock.text(((LongColumn) column).get(row));
        }
        scratch.clear();
        ValueText.writeText(type, column, row, scratch);
        scratch.endValue();
        return scratch.string(0);
    }

    private List<@Nullable Object> elements(Type type, ListColumn list, FlatColumn values, int row) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int i = 0; i < list.lengths()[row]; i++) {
            elements.add(object(type, values, list.starts()[row] + i));
        }
        return elements;
    }

    private Map<@Nullable Object, @Nullable Object> members(Type type, FlatColumn column, int row) {
        Map<@Nullable Object, @Nullable Object> members = new LinkedHashMap<>();
        if (column instanceof ListColumn list) {
            StructColumn entries = (StructColumn) list.elements();
            for (int at = list.starts()[row]; at < list.starts()[row] + list.lengths()[row]; at++) {
                members.put(object(type.mapKey(), entries.field(0), at), object(type.mapValue(), entries.field(1), at));
            }
        } else if (column instanceof StructColumn struct) {
            for (int i = 0; i < struct.fieldCount(); i++) {
                if (!struct.field(i).isNull(row)) {
                    members.put(
                            type.fields().get(i).name(),
                            object(type.fields().get(i).type(), struct.field(i), row));
                }
            }
        }
        return members;
    }

    private static final class JsonList extends ArrayList<@Nullable Object> {
        private static final long serialVersionUID = 1;

        private final String json;

        JsonList(List<@Nullable Object> elements, String json) {
            super(elements);
            this.json = json;
        }

        @Override
        public String toString() {
            return json;
        }
    }

    private static final class JsonMap extends LinkedHashMap<@Nullable Object, @Nullable Object> {
        private static final long serialVersionUID = 1;

        private final String json;

        JsonMap(Map<@Nullable Object, @Nullable Object> members, String json) {
            super(members);
            this.json = json;
        }

        @Override
        public String toString() {
            return json;
        }
    }
}
