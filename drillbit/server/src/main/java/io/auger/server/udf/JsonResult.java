package io.auger.server.udf;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.apache.drill.exec.expr.holders.ScalarHolder;
import org.apache.drill.exec.vector.complex.reader.FieldReader;
import org.apache.drill.exec.vector.complex.writer.BaseWriter.ComplexWriter;
import org.apache.drill.exec.vector.complex.writer.BaseWriter.ListWriter;
import org.apache.drill.exec.vector.complex.writer.BaseWriter.MapWriter;
import org.apache.drill.exec.vector.complex.writer.ScalarWriter;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a row's complex result, and gives it as JSON. A writer stands for a place in the result, not for a value, so a
 * function may keep one from row to row. The values are maps, lists, and strings that hold JSON.
 */
public final class JsonResult implements ComplexWriter {
    private static final String ROOT = "";

    private final Members row = new Members();
    private final MapPlace top = new MapPlace(new Place() {
        @Override
        public Object container(Supplier<Object> empty) {
            return row;
        }
    });

    private record Members(Map<String, Object> values) {
        Members() {
            this(new LinkedHashMap<>());
        }
    }

    private record Elements(List<Object> values) {
        Elements() {
            this(new ArrayList<>());
        }
    }

    private interface Place {
        /** The map or list that is being written here. It is made if there is none. */
        Object container(Supplier<Object> empty);

        /** In a list, makes the next write begin another element. */
        default void leave() {}
    }

    @Override
    public MapWriter rootAsMap() {
        MapWriter map = top.map(ROOT);
        map.start();
        return map;
    }

    @Override
    public ListWriter rootAsList() {
        ListWriter list = top.list(ROOT);
        list.startList();
        return list;
    }

    @Override
    public void copyReader(FieldReader reader) {
        top.copyReaderToField(ROOT, reader);
    }

    public void clear() {
        row.values.clear();
    }

    public void appendTo(FlatColumn column) {
        Object root = row.values.getOrDefault(ROOT, "null");
        Values.append(Type.JSON, root.equals("null") ? null : text(root), column);
    }

    private static String text(Object value) {
        if (value instanceof Members members) {
            StringJoiner object = new StringJoiner(",", "{", "}");
            members.values.forEach((name, member) -> object.add(
                    ValueText.json(Type.VARCHAR, Values.column(Type.VARCHAR, name), 0) + ":" + text(member)));
            return object.toString();
        }
        return value instanceof Elements elements
                ? elements.values.stream().map(JsonResult::text).collect(Collectors.joining(",", "[", "]"))
                : (String) value;
    }

    private static String json(ScalarHolder holder) {
        FlatColumn column = FlatColumn.of(holder.type());
        holder.appendTo(holder.type(), column);
        return ValueText.json(holder.type(), column, 0);
    }

    private static final class MapPlace implements MapWriter {
        private final Place place;
        private final Map<String, MapPlace> maps = new HashMap<>();
        private final Map<String, ListPlace> lists = new HashMap<>();

        MapPlace(Place place) {
            this.place = place;
        }

        private Map<String, Object> members() {
            return ((Members) place.container(Members::new)).values;
        }

        private Place member(String name) {
            return empty -> members().computeIfAbsent(name, key -> empty.get());
        }

        @Override
        public void start() {
            place.leave();
            place.container(Members::new);
        }

        @Override
        public void end() {
            place.leave();
        }

        @Override
        public MapWriter map(String name) {
            return maps.computeIfAbsent(name, key -> new MapPlace(member(name)));
        }

        @Override
        public ListWriter list(String name) {
            return lists.computeIfAbsent(name, key -> new ListPlace(member(name)));
        }

        @Override
        public ScalarWriter scalar(String name) {
            return holder -> members().put(name, json(holder));
        }

        @Override
        public void copyReaderToField(String name, FieldReader reader) {
            members().put(name, ((ValueReader) reader).json());
        }
    }

    private static final class ListPlace implements ListWriter {
        private final Place place;
        private @Nullable MapPlace map;
        private @Nullable ListPlace list;

        ListPlace(Place place) {
            this.place = place;
        }

        private List<Object> elements() {
            return ((Elements) place.container(Elements::new)).values;
        }

        private final class Element implements Place {
            private @Nullable Object open;

            @Override
            public Object container(Supplier<Object> empty) {
                List<Object> elements = elements();
                if (open == null || elements.isEmpty() || elements.get(elements.size() - 1) != open) {
                    open = empty.get();
                    elements.add(open);
                }
                return open;
            }

            @Override
            public void leave() {
                open = null;
            }
        }

        @Override
        public void startList() {
            place.leave();
            place.container(Elements::new);
        }

        @Override
        public void endList() {
            place.leave();
        }

        @Override
        public MapWriter map() {
            map = map == null ? new MapPlace(new Element()) : map;
            return map;
        }

        @Override
        public ListWriter list() {
            list = list == null ? new ListPlace(new Element()) : list;
            return list;
        }

        @Override
        public ScalarWriter scalar() {
            return holder -> elements().add(json(holder));
        }

        @Override
        public void copyReader(FieldReader reader) {
            elements().add(((ValueReader) reader).json());
        }
    }
}
