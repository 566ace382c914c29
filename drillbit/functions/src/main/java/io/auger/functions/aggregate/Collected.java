package io.auger.functions.aggregate;

import static io.auger.sdk.type.Kind.JSON;
import static io.auger.sdk.type.Kind.LIST;
import static io.auger.sdk.type.Kind.MAP;
import static io.auger.sdk.type.Kind.STRUCT;
import static io.auger.sdk.type.Kind.VARCHAR;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.Ordering;
import io.auger.sdk.type.Type;
import io.auger.udf.Aggregate;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.util.Locale;

/** The aggregates that keep whole values. */
public final class Collected {
    private Collected() {}

    /** Keeps values in a column, and merges by being offered those that another kept. */
    public abstract static class Keeper {
        final FlatColumn kept;

        Keeper(Type type) {
            kept = FlatColumn.of(type);
        }

        void offer(FlatColumn column, int row) {
            kept.append(column, row, 1);
        }

        public void save(BytesColumn out) {
            SavedRows.save(kept, out);
        }

        public void merge(Bytes saved) {
            FlatColumn rows = kept.newEmpty();
            SavedRows.restore(saved, rows);
            for (int row = 0; row < rows.size(); row++) {
                offer(rows, row);
            }
        }

        final void appendFirst(FlatColumn out) {
            if (kept.size() == 0) {
                out.appendNull();
            } else {
                out.append(kept, 0, 1);
            }
        }
    }

    /** The value of a scalar subquery. */
    @Aggregate(value = "$single_value", typeRule = "type", acceptsNulls = true)
    public static final class SingleValue extends Keeper {
        public SingleValue(Call call) {
            super(type(call));
        }

        public static Type type(Call call) {
            return call.argumentType(0);
        }

        public void add(Value value) {
            offer(value.column(), value.row());
        }

        @Override
        void offer(FlatColumn column, int row) {
            if (kept.size() > 0) {
                throw new AugerException("A scalar subquery returned more than one row");
            }
            super.offer(column, row);
        }

        public void result(FlatColumn out) {
            appendFirst(out);
        }
    }

    @Aggregate(
            value = {"min", "max", "any_value"},
            typeRule = "type")
    public static final class NestedExtreme extends Keeper {
        private final int direction;

        public NestedExtreme(Call call) {
            super(type(call));
            direction = call.name().equals("max") ? 1 : -1;
        }

        public static Type type(Call call) {
            if (call.argumentType(0).is(JSON) && !call.name().equals("any_value")) {
                throw new AugerException("JSON values have no order: cast the argument of "
                        + call.name().toUpperCase(Locale.ROOT) + " to a number or to VARCHAR");
            }
            return call.argumentType(0);
        }

        public void add(@Sql({LIST, STRUCT, MAP, JSON}) Value value) {
            offer(value.column(), value.row());
        }

        @Override
        void offer(FlatColumn column, int row) {
            if (kept.size() == 0 || direction * Ordering.compare(column, row, kept, 0) > 0) {
                kept.clear();
                super.offer(column, row);
            }
        }

        public void result(FlatColumn out) {
            appendFirst(out);
        }
    }

    @Aggregate(
            value = {"array_agg", "collect_to_list", "collect_list"},
            typeRule = "type",
            acceptsNulls = true,
            doc =
                    "The values as an array. ARRAY_AGG keeps NULLs and gives NULL for no rows; the others leave NULLs out.")
    public static final class ArrayAgg extends Keeper {
        private final boolean keepsNulls;

        public ArrayAgg(Call call) {
            super(call.argumentType(0));
            keepsNulls = call.name().equals("array_agg");
        }

        public static Type type(Call call) {
            return Type.list(call.argumentType(0));
        }

        public void add(Value value) {
            if (keepsNulls || !value.isNull()) {
                value.appendTo(kept);
            }
        }

        public void result(ListColumn out) {
            if (keepsNulls && kept.size() == 0) {
                out.appendNull();
                return;
            }
            out.elements().append(kept, 0, kept.size());
            out.endValue();
        }
    }

    /** Keeps each value after its separator. */
    @Aggregate(
            value = {"listagg", "string_agg", "group_concat"},
            doc = "The values joined as text, with commas or the separator given.")
    public static final class ListAgg extends Keeper {
        private static final Bytes COMMA = Bytes.of(",");

        public ListAgg() {
            super(Type.VARCHAR);
        }

        public void add(Bytes value) {
            add(value, COMMA);
        }

        public void add(Bytes value, Bytes separator) {
            ((BytesColumn) kept).append(separator.array(), separator.start(), separator.length());
            ((BytesColumn) kept).append(value.array(), value.start(), value.length());
        }

        @Sql(VARCHAR)
        public void result(BytesColumn out) {
            BytesColumn pieces = (BytesColumn) kept;
            if (pieces.size() == 0) {
                out.appendNull();
            } else {
                out.append(pieces.data(), pieces.starts()[1], pieces.usedBytes() - pieces.starts()[1]);
            }
        }
    }
}
