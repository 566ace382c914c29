package io.auger.arrow;

import static io.auger.arrow.ArrowMessage.damaged;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.arrow.flatbuf.Type.Binary;
import static org.apache.arrow.flatbuf.Type.Bool;
import static org.apache.arrow.flatbuf.Type.LargeBinary;
import static org.apache.arrow.flatbuf.Type.LargeUtf8;
import static org.apache.arrow.flatbuf.Type.Null;
import static org.apache.arrow.flatbuf.Type.Struct_;
import static org.apache.arrow.flatbuf.Type.Utf8;

import com.google.flatbuffers.Table;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.arrow.flatbuf.Date;
import org.apache.arrow.flatbuf.DateUnit;
import org.apache.arrow.flatbuf.Decimal;
import org.apache.arrow.flatbuf.Duration;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.FloatingPoint;
import org.apache.arrow.flatbuf.Int;
import org.apache.arrow.flatbuf.Interval;
import org.apache.arrow.flatbuf.IntervalUnit;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.Precision;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Time;
import org.apache.arrow.flatbuf.Timestamp;
import org.jspecify.annotations.Nullable;

/** Reads a schema message, which may come from another program and so use any width or unit. */
final class SchemaReader {
    private static final int MAX_DEPTH = 1024;
    private static final long MILLIS_A_DAY = 86_400_000;
    // By Arrow's TimeUnit: seconds, milliseconds, microseconds, nanoseconds.
    private static final long[] TICKS = {1_000_000, 1_000, 1, -1_000};

    // Tables can share children and strings, so a small message could otherwise describe a huge schema.
    private long budget;

    private SchemaReader(int headerBytes) {
        budget = 64L * headerBytes;
    }

    static List<ArrowField> read(ArrowMessage message) {
        return message.read(MessageHeader.Schema, new Schema(), schema -> {
            if (schema.endianness() != Endianness.Little) {
                throw damaged("it is big-endian");
            }
            return new SchemaReader(message.header().length).fields(schema.fieldsLength(), schema::fields, 0);
        });
    }

    private List<ArrowField> fields(int count, IntFunction<Field> fieldAt, int depth) {
        if (depth > MAX_DEPTH) {
            throw damaged("its types nest more than " + MAX_DEPTH + " deep");
        }
        List<ArrowField> fields = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            fields.add(field(fieldAt.apply(i), depth));
        }
        return fields;
    }

    private ArrowField field(Field field, int depth) {
        String name = text(field.nameAsByteBuffer());
        Map<String, String> metadata = new HashMap<>();
        for (int i = 0; i < field.customMetadataLength(); i++) {
            KeyValue entry = field.customMetadata(i);
            metadata.put(text(entry.keyAsByteBuffer()), text(entry.valueAsByteBuffer()));
        }
        List<ArrowField> children = fields(field.childrenLength(), field::children, depth + 1);
        boolean coded = field.dictionary() != null;
        Form form = form(field, metadata, children);
        if (coded || form == null) {
            String kind = coded ? "Dictionary" : org.apache.arrow.flatbuf.Type.name(field.typeType());
            throw new AugerException("Column `" + name + "` is of an Arrow type that Auger does not read: " + kind);
        }
        return new ArrowField(name, form.type, form.storage, form.ticks, field.nullable(), metadata, children);
    }

    private String text(@Nullable ByteBuffer bytes) {
        budget -= 64L + (bytes == null ? 0 : bytes.remaining());
        if (budget < 0) {
            throw damaged("its schema refers to itself");
        }
        return bytes == null ? "" : UTF_8.decode(bytes).toString();
    }

    private record Form(Type type, Storage storage, long ticks) {
        Form(Type type, Storage storage) {
            this(type, storage, 1);
        }
    }

    private static @Nullable Form form(Field field, Map<String, String> metadata, List<ArrowField> children) {
        return switch (field.typeType()) {
            case Null -> new Form(Type.NULL, Storage.NONE);
            case Bool -> new Form(Type.BOOLEAN, Storage.BIT);
            case org.apache.arrow.flatbuf.Type.Int -> integer(details(field, new Int()));
            case org.apache.arrow.flatbuf.Type.Decimal -> {
                Decimal decimal = details(field, new Decimal());
                if (decimal.bitWidth() != Storage.INT128.bits) {
                    yield null;
                }
                yield new Form(Type.decimal(decimal.precision(), decimal.scale()), Storage.INT128);
            }
            case org.apache.arrow.flatbuf.Type.FloatingPoint ->
                switch (details(field, new FloatingPoint()).precision()) {
                    case Precision.SINGLE -> new Form(Type.FLOAT, Storage.FLOAT32);
                    case Precision.DOUBLE -> new Form(Type.DOUBLE, Storage.FLOAT64);
                    default -> null;
                };
            case org.apache.arrow.flatbuf.Type.Date ->
                details(field, new Date()).unit() == DateUnit.DAY
                        ? new Form(Type.DATE, Storage.INT32)
                        : new Form(Type.DATE, Storage.INT64, -MILLIS_A_DAY);
            case org.apache.arrow.flatbuf.Type.Time -> {
                Time time = details(field, new Time());
                yield new Form(Type.TIME, time.bitWidth() == 32 ? Storage.INT32 : Storage.INT64, TICKS[time.unit()]);
            }
            case org.apache.arrow.flatbuf.Type.Timestamp ->
                new Form(
                        Type.TIMESTAMP,
                        Storage.INT64,
                        TICKS[details(field, new Timestamp()).unit()]);
            case org.apache.arrow.flatbuf.Type.Duration ->
                new Form(
                        Type.INTERVAL_DAY,
                        Storage.INT64,
                        TICKS[details(field, new Duration()).unit()]);
            case org.apache.arrow.flatbuf.Type.Interval ->
                switch (details(field, new Interval()).unit()) {
                    case IntervalUnit.YEAR_MONTH -> new Form(Type.INTERVAL_YEAR, Storage.INT32);
                    case IntervalUnit.MONTH_DAY_NANO -> new Form(Type.INTERVAL_YEAR, Storage.MONTHS);
                    default -> null;
                };
            case Utf8 -> new Form(textType(metadata), Storage.BYTES);
            case LargeUtf8 -> new Form(textType(metadata), Storage.LARGE_BYTES);
            case Binary -> new Form(Type.VARBINARY, Storage.BYTES);
            case LargeBinary -> new Form(Type.VARBINARY, Storage.LARGE_BYTES);
            case Struct_ ->
                new Form(Type.struct(children.stream().map(ArrowField::field).toList()), Storage.STRUCT);
            case org.apache.arrow.flatbuf.Type.List ->
                new Form(Type.list(children.get(0).type()), Storage.LIST);
            case org.apache.arrow.flatbuf.Type.Map -> {
                Type entry = children.get(0).type();
                if (!entry.is(Kind.STRUCT) || entry.fields().size() != 2) {
                    throw damaged("a map's entries are not pairs");
                }
                yield new Form(Type.map(entry.element(), entry.fields().get(1).type()), Storage.LIST);
            }
            default -> null;
        };
    }

    private static @Nullable Form integer(Int integer) {
        boolean signed = integer.isSigned();
        return switch (integer.bitWidth()) {
            case 8 -> new Form(Type.INT, signed ? Storage.INT8 : Storage.UINT8);
            case 16 -> new Form(Type.INT, signed ? Storage.INT16 : Storage.UINT16);
            case 32 -> signed ? new Form(Type.INT, Storage.INT32) : new Form(Type.BIGINT, Storage.UINT32);
            case 64 -> signed ? new Form(Type.BIGINT, Storage.INT64) : null;
            default -> null;
        };
    }

    private static Type textType(Map<String, String> metadata) {
        if (ArrowField.JSON_EXTENSION.equals(metadata.get(ArrowField.EXTENSION_KEY))) {
            return Type.JSON;
        }
        return Type.varchar(Integer.parseInt(metadata.getOrDefault(ArrowField.LENGTH_KEY, "0")));
    }

    private static <T extends Table> T details(Field field, T table) {
        if (field.type(table) == null) {
            throw damaged("a column has no type");
        }
        return table;
    }
}
