package io.auger.plan.function;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.type.Kind;
import io.auger.udf.Bytes;
import io.auger.udf.Sql;
import io.auger.udf.Value;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Parameter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a function.
 *
 * @param kinds what it accepts; anything if empty
 * @param element the kind that it wants of a list's elements; null for any
 */
public record Formal(
        String name,
        Class<?> javaType,
        List<Kind> kinds,
        @Nullable Kind element) {
    private static final Map<Class<?>, Kind> DEFAULT_KINDS = Map.of(
            boolean.class,
            Kind.BOOLEAN,
            int.class,
            Kind.INT,
            long.class,
            Kind.BIGINT,
            float.class,
            Kind.FLOAT,
            double.class,
            Kind.DOUBLE,
            Bytes.class,
            Kind.VARCHAR,
            String.class,
            Kind.VARCHAR,
            BigDecimal.class,
            Kind.DECIMAL);
    private static final Map<Class<?>, Kind> COLUMN_KINDS =
            Map.of(LongColumn.class, Kind.BIGINT, DoubleColumn.class, Kind.DOUBLE, BytesColumn.class, Kind.VARCHAR);

    static Formal of(Parameter parameter) {
        Class<?> type = parameter.getType().isArray() ? parameter.getType().componentType() : parameter.getType();
        if (type != Value.class && !DEFAULT_KINDS.containsKey(type)) {
            throw new AugerException(
                    parameter.getDeclaringExecutable() + ": a function cannot take a " + type.getName());
        }
        return new Formal(parameter.getName(), type, kindsOf(parameter, type), null);
    }

    /** The kinds that an annotation declares, or else the one that a Java type stands for. */
    static List<Kind> kindsOf(AnnotatedElement element, Class<?> javaType) {
        Sql declared = element.getAnnotation(Sql.class);
        if (declared != null) {
            return List.of(declared.value());
        }
        Kind kind = DEFAULT_KINDS.getOrDefault(javaType, COLUMN_KINDS.get(javaType));
        return kind == null ? List.of() : List.of(kind);
    }

    public boolean accepts(Kind kind) {
        return kinds.isEmpty() || kinds.contains(kind);
    }

    /** Whether a function that accepts NULLs can see one here. */
    public boolean showsNulls() {
        return javaType == Bytes.class || javaType == Value.class;
    }

    @Override
    public String toString() {
        if (element != null) {
            return "LIST<" + element + ">";
        }
        return kinds.isEmpty() ? "ANY" : kinds.stream().map(Kind::name).collect(Collectors.joining("|"));
    }
}
