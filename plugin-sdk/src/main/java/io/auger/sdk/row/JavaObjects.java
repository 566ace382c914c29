package io.auger.sdk.row;

import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Turns the objects that Java programs have into those of {@link Values}, and refuses to lose digits. */
final class JavaObjects {
    private static final LocalDateTime EPOCH = LocalDate.EPOCH.atStartOfDay();

    private JavaObjects() {}

    static @Nullable Object toValue(Type type, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case NULL -> null;
            case BOOLEAN -> value;
            case INT -> Long.valueOf((long) Math.toIntExact(whole(value)));
            case BIGINT -> Long.valueOf(whole(value));
            case DECIMAL -> decimal(type, value);
            case FLOAT -> Double.valueOf(((Number) value).floatValue());
            case DOUBLE -> Double.valueOf(((Number) value).doubleValue());
            case DATE -> Long.valueOf(value instanceof LocalDate date ? date.toEpochDay() : whole(value));
            case TIME -> Long.valueOf(value instanceof LocalTime time ? time.toNanoOfDay() / 1000 : whole(value));
            case TIMESTAMP ->
                Long.valueOf(
                        value instanceof LocalDateTime time ? ChronoUnit.MICROS.between(EPOCH, time) : whole(value));
            case INTERVAL_YEAR -> Long.valueOf(value instanceof Period period ? period.toTotalMonths() : whole(value));
            case INTERVAL_DAY ->
                Long.valueOf(value instanceof Duration time ? TimeUnit.MICROSECONDS.convert(time) : whole(value));
            case VARCHAR, JSON -> ((CharSequence) value).toString();
            case VARBINARY -> value instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : value;
            case LIST ->
                ((Collection<?>) value)
                        .stream()
                                .<@Nullable Object>map(item -> toValue(type.element(), item))
                                .toList();
            case MAP ->
                ((Map<?, ?>) value)
                        .entrySet().stream()
                                .map(entry -> Arrays.<@Nullable Object>asList(
                                        toValue(type.mapKey(), entry.getKey()),
                                        toValue(type.mapValue(), entry.getValue())))
                                .toList();
            case STRUCT -> members(type.fields(), (Map<?, ?>) value);
        };
    }

    private static long whole(Object value) {
        return value instanceof Long || value instanceof Integer
                ? ((Number) value).longValue()
                : new BigDecimal(((Number) value).toString()).longValueExact();
    }

    private static BigDecimal decimal(Type type, Object value) {
        BigDecimal scaled =
                new BigDecimal(((Number) value).toString()).setScale(type.scale(), RoundingMode.UNNECESSARY);
        if (scaled.precision() > type.precision()) {
            throw new ArithmeticException("too many digits");
        }
        return scaled;
    }

    private static List<@Nullable Object> members(List<Field> fields, Map<?, ?> object) {
        List<@Nullable Object> members = new ArrayList<>(Collections.nCopies(fields.size(), null));
        object.forEach((name, member) -> {
            int position = Field.indexOf(fields, String.valueOf(name));
            if (position >= 0) {
                members.set(position, toValue(fields.get(position).type(), member));
            }
        });
        return members;
    }
}
