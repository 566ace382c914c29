package io.auger.planner.bind;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlBasicTypeNameSpec;
import org.apache.calcite.sql.SqlCollectionTypeNameSpec;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlMapTypeNameSpec;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlRowTypeNameSpec;
import org.apache.calcite.sql.SqlTypeNameSpec;

/** Reads the types that CAST names. */
final class TypeNames {
    private TypeNames() {}

    static Type of(SqlNode node) {
        if (node instanceof SqlIntervalQualifier interval) {
            return interval.isYearMonth() ? Type.INTERVAL_YEAR : Type.INTERVAL_DAY;
        }
        return of(((SqlDataTypeSpec) node).getTypeNameSpec());
    }

    private static Type of(SqlTypeNameSpec spec) {
        if (spec instanceof SqlCollectionTypeNameSpec list) {
            return Type.list(of(list.getElementTypeName()));
        }
        if (spec instanceof SqlMapTypeNameSpec map) {
            return Type.map(of(map.getKeyType()), of(map.getValType()));
        }
        if (spec instanceof SqlRowTypeNameSpec row) {
            return Type.struct(IntStream.range(0, row.getArity())
                    .mapToObj(i -> new Field(
                            row.getFieldNames().get(i).getSimple(),
                            of(row.getFieldTypes().get(i))))
                    .toList());
        }
        Type type = named(spec.getTypeName().toString());
        if (!(spec instanceof SqlBasicTypeNameSpec sized) || sized.getPrecision() < 0) {
            return type;
        }
        return type.is(Kind.DECIMAL)
                ? Type.decimal(sized.getPrecision(), Math.max(0, sized.getScale()))
                : type.is(Kind.VARCHAR) ? Type.varchar(sized.getPrecision()) : type;
    }

    static Type named(String name) {
        return switch (Field.fold(name)) {
            case "boolean", "bool", "bit" -> Type.BOOLEAN;
            case "tinyint", "smallint", "integer", "int" -> Type.INT;
            case "bigint", "long" -> Type.BIGINT;
            case "decimal", "vardecimal" -> Type.decimal(Type.MAX_PRECISION, 0);
            case "float", "real", "float4" -> Type.FLOAT;
            case "double", "float8" -> Type.DOUBLE;
            case "date" -> Type.DATE;
            case "time" -> Type.TIME;
            case "timestamp", "datetime" -> Type.TIMESTAMP;
            case "char", "varchar", "string", "text" -> Type.VARCHAR;
            case "binary", "varbinary" -> Type.VARBINARY;
            case "json" -> Type.JSON;
            default -> throw new AugerException("No type is called '" + name + "'");
        };
    }
}
