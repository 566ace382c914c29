package io.auger.plugin.avro;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.avro.LogicalType;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;

/** The SQL types of Avro's. A union has the type that its branches widen to. */
final class AvroTypes {
    private AvroTypes() {}

    /** A file whose values are not records has one column. */
    static List<Field> columnsOf(Schema schema) {
        return schema.getType() == Schema.Type.RECORD ? of(schema).fields() : List.of(new Field("value", of(schema)));
    }

    static Type of(Schema schema) {
        return of(schema, new HashSet<>());
    }

    /** The name of a schema's logical type, or nothing. */
    static String meaning(Schema schema) {
        LogicalType logical = schema.getLogicalType();
        return logical == null ? "" : logical.getName();
    }

    private static Type of(Schema schema, Set<String> enclosing) {
        if (schema.getLogicalType() instanceof LogicalTypes.Decimal decimal) {
            return Type.decimal(decimal.getPrecision(), decimal.getScale());
        }
        String meaning = meaning(schema);
        return switch (schema.getType()) {
            case NULL -> Type.NULL;
            case BOOLEAN -> Type.BOOLEAN;
            case INT -> meaning.equals("date") ? Type.DATE : meaning.startsWith("time-") ? Type.TIME : Type.INT;
            case LONG ->
                meaning.contains("timestamp-") ? Type.TIMESTAMP : meaning.startsWith("time-") ? Type.TIME : Type.BIGINT;
            case FLOAT -> Type.FLOAT;
            case DOUBLE -> Type.DOUBLE;
            case STRING, ENUM -> Type.VARCHAR;
            // A duration may have both months and days, which no SQL interval can.
            case BYTES, FIXED -> meaning.equals("duration") || meaning.equals("uuid") ? Type.VARCHAR : Type.VARBINARY;
            case ARRAY -> Type.list(of(schema.getElementType(), enclosing));
            case MAP -> Type.map(Type.VARCHAR, of(schema.getValueType(), enclosing));
            case UNION ->
                schema.getTypes().stream().map(branch -> of(branch, enclosing)).reduce(Type.NULL, Widening::merge);
            case RECORD -> {
                if (!enclosing.add(schema.getFullName())) {
                    throw new AugerException(
                            "its record " + schema.getFullName() + " contains itself, which no SQL type can");
                }
                List<Field> fields = schema.getFields().stream()
                        .map(field -> new Field(field.name(), of(field.schema(), enclosing)))
                        .toList();
                enclosing.remove(schema.getFullName());
                yield Type.struct(fields);
            }
        };
    }
}
