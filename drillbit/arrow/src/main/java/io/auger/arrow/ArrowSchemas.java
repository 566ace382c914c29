package io.auger.arrow;

import com.google.flatbuffers.FlatBufferBuilder;
import io.auger.sdk.type.Field;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.arrow.flatbuf.Date;
import org.apache.arrow.flatbuf.DateUnit;
import org.apache.arrow.flatbuf.Decimal;
import org.apache.arrow.flatbuf.Duration;
import org.apache.arrow.flatbuf.Endianness;
import org.apache.arrow.flatbuf.FloatingPoint;
import org.apache.arrow.flatbuf.Int;
import org.apache.arrow.flatbuf.Interval;
import org.apache.arrow.flatbuf.IntervalUnit;
import org.apache.arrow.flatbuf.KeyValue;
import org.apache.arrow.flatbuf.MessageHeader;
import org.apache.arrow.flatbuf.Precision;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Time;
import org.apache.arrow.flatbuf.TimeUnit;
import org.apache.arrow.flatbuf.Timestamp;
import org.apache.arrow.flatbuf.Type;
import org.apache.arrow.flatbuf.Union;
import org.apache.arrow.flatbuf.UnionMode;

/** Columns' names and types as an Arrow schema message, and back with no loss. */
public final class ArrowSchemas {
    private static final int ABSENT = 0;

    private final FlatBufferBuilder builder = new FlatBufferBuilder();

    private ArrowSchemas() {}

    public static ArrowMessage encode(List<Field> fields) {
        return encodeExactly(ArrowField.of(fields));
    }

    public static ArrowMessage encodeExactly(List<ArrowField> fields) {
        ArrowSchemas writer = new ArrowSchemas();
        int schema = Schema.createSchema(writer.builder, Endianness.Little, writer.fields(fields), ABSENT, ABSENT);
        return ArrowMessage.finish(writer.builder, MessageHeader.Schema, schema, new byte[0]);
    }

    public static List<Field> decode(ArrowMessage schema) {
        return SchemaReader.read(schema).stream().map(ArrowField::field).toList();
    }

    private int fields(List<ArrowField> fields) {
        return builder.createVectorOfTables(
                fields.stream().mapToInt(this::field).toArray());
    }

    private int field(ArrowField field) {
        int name = builder.createString(field.name());
        int children = fields(field.children());
        int metadata = builder.createVectorOfTables(new TreeMap<>(field.metadata())
                .entrySet().stream()
                        .mapToInt(entry -> KeyValue.createKeyValue(
                                builder, builder.createString(entry.getKey()), builder.createString(entry.getValue())))
                        .toArray());
        TypeTable type = type(field);
        return org.apache.arrow.flatbuf.Field.createField(
                builder, name, field.nullable(), type.kind, type.offset, ABSENT, children, metadata);
    }

    private record TypeTable(byte kind, int offset) {}

    private TypeTable type(ArrowField field) {
        Storage storage = field.storage();
        return switch (field.type().kind()) {
            case NULL -> plain(Type.Null);
            case BOOLEAN -> plain(Type.Bool);
            case INT, BIGINT -> {
                boolean unsigned = storage == Storage.UINT8 || storage == Storage.UINT16 || storage == Storage.UINT32;
                yield new TypeTable(Type.Int, Int.createInt(builder, storage.bits, !unsigned));
            }
            case DECIMAL ->
                new TypeTable(
                        Type.Decimal,
                        Decimal.createDecimal(
                                builder, field.type().precision(), field.type().scale(), storage.bits));
            case FLOAT, DOUBLE -> {
                short precision = storage == Storage.FLOAT32 ? Precision.SINGLE : Precision.DOUBLE;
                yield new TypeTable(Type.FloatingPoint, FloatingPoint.createFloatingPoint(builder, precision));
            }
            case DATE -> new TypeTable(Type.Date, Date.createDate(builder, DateUnit.DAY));
            case TIME -> new TypeTable(Type.Time, Time.createTime(builder, TimeUnit.MICROSECOND, storage.bits));
            case TIMESTAMP ->
                new TypeTable(Type.Timestamp, Timestamp.createTimestamp(builder, TimeUnit.MICROSECOND, ABSENT));
            case INTERVAL_YEAR ->
                new TypeTable(Type.Interval, Interval.createInterval(builder, IntervalUnit.MONTH_DAY_NANO));
            case INTERVAL_DAY -> new TypeTable(Type.Duration, Duration.createDuration(builder, TimeUnit.MICROSECOND));
            case VARCHAR, JSON -> plain(Type.Utf8);
            case VARBINARY -> plain(Type.Binary);
            case LIST -> plain(Type.List);
            case MAP -> plain(Type.Map);
            case STRUCT -> storage == Storage.UNION ? union(field.children().size()) : plain(Type.Struct_);
        };
    }

    private TypeTable union(int members) {
        int ids = Union.createTypeIdsVector(builder, IntStream.range(0, members).toArray());
        return new TypeTable(Type.Union, Union.createUnion(builder, UnionMode.Dense, ids));
    }

    /** A type whose table has no fields. */
    private TypeTable plain(byte kind) {
        builder.startTable(0);
        return new TypeTable(kind, builder.endTable());
    }
}
