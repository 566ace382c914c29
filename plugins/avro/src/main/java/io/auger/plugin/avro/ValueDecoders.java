package io.auger.plugin.avro;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Period;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.io.Decoder;

/** Builds the decoder of a schema, for a type that may lack some of its fields. */
final class ValueDecoders {
    private static final int MAX_VALUE_BYTES = 128 << 20;

    private ValueDecoders() {}

    static ValueDecoder ofRows(Schema schema, Type wanted, StructColumn out) {
        return schema.getType() == Schema.Type.RECORD
                ? record(schema.getFields(), wanted, out)
                : record(List.of(new Schema.Field("value", schema)), wanted, out);
    }

    private static ValueDecoder of(Schema schema, Type wanted, FlatColumn out) {
        return switch (schema.getType()) {
            case NULL -> in -> out.appendNull();
            case BOOLEAN -> in -> ((LongColumn) out).append(in.readBoolean() ? 1 : 0);
            case INT, LONG -> integer(AvroTypes.meaning(schema), (LongColumn) out);
            case FLOAT -> in -> ((DoubleColumn) out).append(in.readFloat());
            case DOUBLE -> in -> ((DoubleColumn) out).append(in.readDouble());
            case ENUM ->
                in -> ((BytesColumn) out).append(schema.getEnumSymbols().get(in.readEnum()));
            case STRING -> in -> readText(in, (BytesColumn) out);
            case BYTES, FIXED -> binary(schema, out);
            case RECORD -> record(schema.getFields(), wanted, (StructColumn) out);
            case ARRAY ->
                repeated(
                        of(schema.getElementType(), wanted.element(), ((ListColumn) out).elements()), (ListColumn) out);
            case MAP ->
                repeated(
                        record(
                                List.of(
                                        new Schema.Field("key", Schema.create(Schema.Type.STRING)),
                                        new Schema.Field("value", schema.getValueType())),
                                wanted.element(),
                                (StructColumn) ((ListColumn) out).elements()),
                        (ListColumn) out);
            case UNION -> {
                ValueDecoder[] branches = schema.getTypes().stream()
                        .map(branch -> branch(branch, wanted, out))
                        .toArray(ValueDecoder[]::new);
                yield in -> branches[in.readIndex()].read(in);
            }
        };
    }

    private static ValueDecoder integer(String meaning, LongColumn out) {
        if (meaning.endsWith("-millis")) {
            return in -> out.append(Math.multiplyExact(in.readLong(), 1000));
        }
        return meaning.endsWith("-nanos")
                ? in -> out.append(Math.floorDiv(in.readLong(), 1000))
                : in -> out.append(in.readLong());
    }

    private static ValueDecoder binary(Schema schema, FlatColumn out) {
        String meaning = AvroTypes.meaning(schema);
        boolean isFixed = schema.getType() == Schema.Type.FIXED;
        return in -> {
            byte[] bytes = new byte[isFixed ? schema.getFixedSize() : readLength(in)];
            in.readFixed(bytes);
            switch (meaning) {
                case "decimal" -> ((LongColumn) out).append(new BigInteger(bytes));
                case "duration" ->
                    ((BytesColumn) out).append(duration(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN)));
                case "uuid" -> {
                    ByteBuffer halves = ByteBuffer.wrap(bytes);
                    ((BytesColumn) out).append(new UUID(halves.getLong(), halves.getLong()).toString());
                }
                default -> ((BytesColumn) out).append(bytes);
            }
        };
    }

    private static String duration(ByteBuffer parts) {
        Period period = Period.of(0, parts.getInt(), parts.getInt()).normalized();
        Duration time = Duration.ofMillis(Integer.toUnsignedLong(parts.getInt()));
        return time.isZero() ? period.toString() : period + time.toString().substring(1);
    }

    private static void readText(Decoder in, BytesColumn out) throws IOException {
        int length = readLength(in);
        int at = out.claim(length);
        in.readFixed(out.data(), at, length);
        if (Utf8.firstInvalid(out.data(), at, at + length) >= 0) {
            throw new IOException("it has text that is not UTF-8");
        }
        out.endValue();
    }

    private static int readLength(Decoder in) throws IOException {
        long length = in.readLong();
        if (length < 0 || length > MAX_VALUE_BYTES) {
            throw new IOException("it has a value of " + length + " bytes, and the limit is 128 MiB");
        }
        return (int) length;
    }

    private static ValueDecoder record(List<Schema.Field> stored, Type wanted, StructColumn out) {
        List<String> names = wanted.fields().stream().map(Field::name).toList();
        List<ValueDecoder> steps = new ArrayList<>();
        for (Schema.Field field : stored) {
            Schema schema = field.schema();
            int at = names.indexOf(field.name());
            steps.add(
                    at < 0
                            ? in -> GenericDatumReader.skip(schema, in)
                            : of(schema, wanted.fields().get(at).type(), out.field(at)));
        }
        ValueDecoder[] fields = steps.toArray(ValueDecoder[]::new);
        return in -> {
            for (ValueDecoder field : fields) {
                field.read(in);
            }
            out.endValue();
        };
    }

    /** Arrays and maps come in blocks alike. */
    private static ValueDecoder repeated(ValueDecoder element, ListColumn out) {
        return in -> {
            for (long count = in.readArrayStart(); count > 0; count = in.arrayNext()) {
                for (long i = 0; i < count; i++) {
                    element.read(in);
                }
            }
            out.endValue();
        };
    }

    private static ValueDecoder branch(Schema branch, Type wanted, FlatColumn out) {
        Type own = ColumnWidening.neededOf(AvroTypes.of(branch), wanted);
        if (own.is(Kind.NULL) || own.equals(wanted)) {
            return of(branch, wanted, out);
        }
        FlatColumn one = FlatColumn.of(own);
        ValueDecoder decoder = of(branch, own, one);
        ColumnConverter widening = ColumnWidening.of(own, wanted);
        return in -> {
            one.clear();
            decoder.read(in);
            out.append(widening.convert(one), 0, 1);
        };
    }
}
