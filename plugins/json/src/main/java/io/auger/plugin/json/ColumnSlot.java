package io.auger.plugin.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.discovery.Numerals;
import io.auger.sdk.file.TextWindow;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.List;

/** Appends values to a column. This class takes only nulls; any value that a subclass does not take is a surprise. */
class ColumnSlot extends Slot {
    /** What the slots of one reader share. */
    record Scan(String file, TextWindow window, JsonOptions options, boolean isProven, List<BytesColumn> views) {}

    /**
     * One path of a request.
     *
     * @param type what is requested
     * @param known what the table's schema has there, with all its fields
     */
    record Target(String path, Type type, Type known, Scan scan) {
        Target field(Field requested) {
            int index = known.kind() == type.kind() ? Field.indexOf(known.fields(), requested.name()) : -1;
            Type knownType = index < 0 ? Type.NULL : known.fields().get(index).type();
            String fieldPath = type.is(Kind.STRUCT) ? pathOf(requested.name()) : path + "[]";
            return new Target(fieldPath, requested.type(), knownType, scan);
        }

        String pathOf(String name) {
            return path.isEmpty() ? name : path + "." + name;
        }
    }

    private static final int SHOWN_BYTES = 60;

    final Target target;
    final FlatColumn column;

    ColumnSlot(Target target, FlatColumn column) {
        super(true);
        this.target = target;
        this.column = column;
    }

    static ColumnSlot of(Target target, FlatColumn column) {
        if (target.scan().options().usesExtendedTypes() && ExtendedSlot.isWrapped(target)) {
            return new ExtendedSlot(target, column);
        }
        return switch (target.type().kind()) {
            case BOOLEAN -> new Booleans(target, column);
            case BIGINT, DECIMAL, DOUBLE -> new Numbers(target, column);
            case VARCHAR, JSON -> new TextSlot(target, (BytesColumn) column);
            case STRUCT -> new StructSlot(target, (StructColumn) column);
            case LIST -> new Lists(target, (ListColumn) column);
            case MAP -> new Maps(target, (ListColumn) column);
            default -> new ColumnSlot(target, column);
        };
    }

    @Override
    final void onNull() {
        column.appendNull();
    }

    @Override
    void onBoolean(byte[] json, int start, int end) {
        throw misfit(json, start, end);
    }

    @Override
    void onNumber(byte[] json, int start, int end) {
        throw misfit(json, start, end);
    }

    @Override
    void onString(byte[] json, int start, int end, boolean isEscaped) {
        throw misfit(json, start, end);
    }

    @Override
    void onObject(byte[] json, int start, int end) {
        throw misfit(json, start, end);
    }

    @Override
    void onArray(byte[] json, int start, int end) {
        throw misfit(json, start, end);
    }

    @Override
    final void onRepeat() {
        // The two keys may differ in letter case, which discovery takes for two fields.
        if (!target.scan().isProven()) {
            throw surprise(target.path() + " appears twice in one object");
        }
        column.truncate(column.size() - 1);
    }

    @Override
    final void truncate(int values) {
        column.truncate(values);
    }

    final SchemaSurprise misfit(byte[] json, int start, int end) {
        String value = new String(json, start, Math.min(end - start, SHOWN_BYTES), UTF_8);
        return surprise(target.path() + " has the value " + value + ", which is not of type " + target.type());
    }

    final SchemaSurprise surprise(String problem) {
        return new SchemaSurprise(target.scan().file() + ": " + problem);
    }

    private static final class Booleans extends ColumnSlot {
        Booleans(Target target, FlatColumn column) {
            super(target, column);
        }

        @Override
        void onBoolean(byte[] json, int start, int end) {
            ((LongColumn) column).append(json[start] == 't' ? 1 : 0);
        }
    }

    private static final class Numbers extends ColumnSlot {
        private final Type type;

        Numbers(Target target, FlatColumn column) {
            super(target, column);
            this.type = target.type();
        }

        @Override
        void onNumber(byte[] json, int start, int end) {
            if (Numerals.append(type, json, start, end, column)) {
                return;
            }
            if (!(column instanceof DoubleColumn doubles
                    && target.scan().options().readsNumbersAsDouble())) {
                throw misfit(json, start, end);
            }
            doubles.append(NumberText.parseDouble(json, start, end));
        }
    }

    private static final class Lists extends ColumnSlot {
        Lists(Target target, ListColumn column) {
            super(target, column);
            element = of(target.field(target.type().fields().get(0)), column.elements());
        }

        @Override
        void onArray(byte[] json, int start, int end) {
            ((ListColumn) column).endValue();
        }
    }

    private static final class Maps extends ColumnSlot {
        private final StructColumn entries;

        Maps(Target target, ListColumn column) {
            super(target, column);
            entries = (StructColumn) column.elements();
            Target entry = target.field(target.type().fields().get(0));
            keys = of(entry.field(entry.type().fields().get(0)), entries.field(0));
            element = of(entry.field(entry.type().fields().get(1)), entries.field(1));
        }

        @Override
        void onObject(byte[] json, int start, int end) {
            entries.extend(entries.field(0).size() - entries.size());
            ((ListColumn) column).endValue();
        }
    }
}
