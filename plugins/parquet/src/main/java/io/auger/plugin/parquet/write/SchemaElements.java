package io.auger.plugin.parquet.write;

import io.auger.plugin.parquet.footer.Physical;
import io.auger.plugin.parquet.footer.Provenance;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.ListType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MapType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimestampType;

/** The Parquet schema of SQL columns, with the older annotations as well as the newer, since Drill reads those. */
final class SchemaElements {
    private static final int INT32_DIGITS = 9;
    private static final int INT64_DIGITS = 18;

    final List<SchemaElement> elements = new ArrayList<>();

    /** The value of the property {@link Provenance#KINDS_KEY}. */
    final StringJoiner kinds = new StringJoiner(",");

    /** For each leaf, the names that lead to it. */
    final List<List<String>> paths = new ArrayList<>();

    SchemaElements(List<Field> columns) {
        elements.add(new SchemaElement("root").setNum_children(columns.size()));
        columns.forEach(column -> add(List.of(), column.name(), column.type(), FieldRepetitionType.OPTIONAL));
    }

    /** The type in which one is written: Parquet has no struct without fields, so that becomes JSON. */
    static Type storable(Type type) {
        if (!type.kind().isNested()) {
            return type;
        }
        List<Field> fields = type.fields().stream()
                .map(field -> new Field(field.name(), storable(field.type())))
                .toList();
        return fields.isEmpty() ? Type.JSON : new Type(type.kind(), 0, 0, fields);
    }

    private void add(List<String> parent, String name, Type type, FieldRepetitionType repetition) {
        SchemaElement element = new SchemaElement(name).setRepetition_type(repetition);
        elements.add(element);
        List<String> path = extended(parent, name);
        switch (type.kind()) {
            case STRUCT -> {
                element.setNum_children(type.fields().size());
                type.fields().forEach(field -> add(path, field.name(), field.type(), FieldRepetitionType.OPTIONAL));
            }
            case LIST -> {
                annotate(element.setNum_children(1), ConvertedType.LIST, LogicalType.LIST(new ListType()));
                add(addRepeated(path, "list", 1), "element", type.element(), FieldRepetitionType.OPTIONAL);
            }
            case MAP -> {
                annotate(element.setNum_children(1), ConvertedType.MAP, LogicalType.MAP(new MapType()));
                List<String> entry = addRepeated(path, "key_value", 2);
                add(entry, "key", type.mapKey(), FieldRepetitionType.REQUIRED);
                add(entry, "value", type.mapValue(), FieldRepetitionType.OPTIONAL);
            }
            default -> {
                element.setType(org.apache.parquet.format.Type.valueOf(
                        describeLeaf(element, type).name()));
                if (Provenance.RECORDED_KINDS.contains(type.kind())) {
                    kinds.add(paths.size() + "=" + type.kind());
                }
                paths.add(path);
            }
        }
    }

    private List<String> addRepeated(List<String> parent, String name, int children) {
        elements.add(new SchemaElement(name)
                .setRepetition_type(FieldRepetitionType.REPEATED)
                .setNum_children(children));
        return extended(parent, name);
    }

    private static Physical describeLeaf(SchemaElement element, Type type) {
        var micros = org.apache.parquet.format.TimeUnit.MICROS(new MicroSeconds());
        switch (type.kind()) {
            case DATE -> annotate(element, ConvertedType.DATE, LogicalType.DATE(new DateType()));
            case TIME -> annotate(element, ConvertedType.TIME_MICROS, LogicalType.TIME(new TimeType(false, micros)));
            case TIMESTAMP ->
                annotate(
                        element,
                        ConvertedType.TIMESTAMP_MICROS,
                        LogicalType.TIMESTAMP(new TimestampType(false, micros)));
            case VARCHAR, JSON -> annotate(element, ConvertedType.UTF8, LogicalType.STRING(new StringType()));
            case INTERVAL_YEAR, INTERVAL_DAY ->
                element.setConverted_type(ConvertedType.INTERVAL).setType_length(12);
            case DECIMAL -> {
                annotate(
                        element,
                        ConvertedType.DECIMAL,
                        LogicalType.DECIMAL(new DecimalType(type.scale(), type.precision())));
                element.setPrecision(type.precision()).setScale(type.scale());
                if (type.precision() > INT64_DIGITS) {
                    element.setType_length(16);
                }
            }
            default -> {}
        }
        return switch (type.kind()) {
            case BOOLEAN -> Physical.BOOLEAN;
            case NULL, INT, DATE -> Physical.INT32;
            case BIGINT, TIME, TIMESTAMP -> Physical.INT64;
            case FLOAT -> Physical.FLOAT;
            case DOUBLE -> Physical.DOUBLE;
            case INTERVAL_YEAR, INTERVAL_DAY -> Physical.FIXED_LEN_BYTE_ARRAY;
            case DECIMAL ->
                type.precision() > INT64_DIGITS
                        ? Physical.FIXED_LEN_BYTE_ARRAY
                        : type.precision() > INT32_DIGITS ? Physical.INT64 : Physical.INT32;
            default -> Physical.BYTE_ARRAY;
        };
    }

    private static void annotate(SchemaElement element, ConvertedType older, LogicalType newer) {
        element.setConverted_type(older).setLogicalType(newer);
    }

    private static List<String> extended(List<String> path, String name) {
        List<String> longer = new ArrayList<>(path);
        longer.add(name);
        return longer;
    }
}
