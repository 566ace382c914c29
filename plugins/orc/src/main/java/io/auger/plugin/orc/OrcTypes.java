package io.auger.plugin.orc;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.orc.TypeDescription;

/** The SQL types of ORC's. A union is a struct of its {@code tag} and {@code field0}, {@code field1} and so on. */
final class OrcTypes {
    private OrcTypes() {}

    /** A file whose rows are not structs has one column. */
    static List<TypeDescription> columnsOf(TypeDescription root) {
        return root.getCategory() == TypeDescription.Category.STRUCT ? root.getChildren() : List.of(root);
    }

    static List<Field> fieldsOf(TypeDescription root) {
        return root.getCategory() == TypeDescription.Category.STRUCT
                ? of(root).fields()
                : List.of(new Field("value", of(root)));
    }

    static Type of(TypeDescription type) {
        List<TypeDescription> children = type.getChildren();
        return switch (type.getCategory()) {
            case BOOLEAN -> Type.BOOLEAN;
            case BYTE, SHORT, INT -> Type.INT;
            case LONG -> Type.BIGINT;
            case FLOAT -> Type.FLOAT;
            case DOUBLE -> Type.DOUBLE;
            case DECIMAL -> Type.decimal(type.getPrecision(), type.getScale());
            case STRING, VARCHAR, CHAR -> Type.VARCHAR;
            case DATE -> Type.DATE;
            case TIMESTAMP, TIMESTAMP_INSTANT -> Type.TIMESTAMP;
            case LIST -> Type.list(of(children.get(0)));
            case MAP -> Type.map(of(children.get(0)), of(children.get(1)));
            case STRUCT ->
                Type.struct(IntStream.range(0, children.size())
                        .mapToObj(i -> new Field(type.getFieldNames().get(i), of(children.get(i))))
                        .toList());
            case UNION -> Type.union(children.stream().map(OrcTypes::of).toList());
            default -> Type.VARBINARY;
        };
    }
}
