package io.auger.server.udf;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Values;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.server.config.Json;
import io.auger.udf.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.drill.common.types.TypeProtos.DataMode;
import org.apache.drill.common.types.TypeProtos.MajorType;
import org.apache.drill.common.types.TypeProtos.MinorType;
import org.apache.drill.exec.expr.holders.ScalarHolder;
import org.apache.drill.exec.util.Text;
import org.apache.drill.exec.vector.complex.reader.FieldReader;
import org.jspecify.annotations.Nullable;

/** Reads one value, as {@link Values} describes it. A JSON value shows as the type that it turns out to have, and a MAP as a STRUCT. */
final class ValueReader implements FieldReader {
    private static final ValueReader ABSENT = new ValueReader(Type.NULL, null);

    private final Type type;
    private final @Nullable Object value;
    private int position = -1;
    private FieldReader current = this;

    private ValueReader(Type type, @Nullable Object value) {
        this.type = type;
        this.value = value;
    }

    static ValueReader of(Value argument) {
        return of(argument.type(), Values.get(argument.type(), argument.column(), argument.row()));
    }

    private static ValueReader of(Type type, @Nullable Object value) {
        if (value == null || !(type.is(Kind.JSON) || type.is(Kind.MAP))) {
            return new ValueReader(type, value);
        }
        if (type.is(Kind.MAP)) {
            List<List<?>> entries = Lists.map((List<?>) value, entry -> (List<?>) entry);
            List<@Nullable Object> members = new ArrayList<>();
            entries.forEach(entry -> members.add(entry.get(1)));
            return new ValueReader(
                    Type.struct(Lists.map(entries, entry -> new Field(String.valueOf(entry.get(0)), type.mapValue()))),
                    members);
        }
        try {
            return ofParsed(JSON.std.anyFrom((String) value));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ValueReader ofParsed(@Nullable Object parsed) {
        if (parsed instanceof Map<?, ?> object) {
            return new ValueReader(
                    Type.struct(Lists.map(object.keySet(), name -> new Field(String.valueOf(name), Type.JSON))),
                    texts(object.values()));
        }
        if (parsed instanceof List<?> array) {
            return new ValueReader(Type.list(Type.JSON), texts(array));
        }
        if (parsed instanceof Number number) {
            return number instanceof Integer || number instanceof Long
                    ? new ValueReader(Type.BIGINT, number.longValue())
                    : new ValueReader(Type.DOUBLE, number.doubleValue());
        }
        return parsed == null
                ? ABSENT
                : new ValueReader(parsed instanceof Boolean ? Type.BOOLEAN : Type.VARCHAR, parsed);
    }

    private static List<@Nullable Object> texts(Collection<?> parsed) {
        List<@Nullable Object> texts = new ArrayList<>();
        for (Object member : parsed) {
            texts.add(member == null ? null : Json.compact(member));
        }
        return texts;
    }

    String json() {
        return ValueText.json(type, Values.column(type, value), 0);
    }

    @Override
    public boolean isSet() {
        return value != null;
    }

    @Override
    public MajorType getType() {
        Type shown = !type.is(Kind.LIST)
                ? type
                : type.element().is(Kind.JSON) && size() > 0 ? element(0).type : type.element();
        MinorType minor = switch (shown.kind()) {
            case BOOLEAN -> MinorType.BIT;
            case FLOAT -> MinorType.FLOAT4;
            case DOUBLE -> MinorType.FLOAT8;
            case DECIMAL -> MinorType.VARDECIMAL;
            case STRUCT, MAP -> MinorType.MAP;
            case JSON -> MinorType.UNION;
            default -> MinorType.valueOf(shown.kind().name().replace("_", ""));
        };
        DataMode mode =
                type.is(Kind.LIST) ? DataMode.REPEATED : minor == MinorType.MAP ? DataMode.REQUIRED : DataMode.OPTIONAL;
        return new MajorType(minor, mode, shown.precision(), shown.scale());
    }

    @Override
    public FieldReader reader(String name) {
        if (type.is(Kind.LIST)) {
            return reader().reader(name);
        }
        int index = type.is(Kind.STRUCT) ? Field.indexOf(type.fields(), name) : -1;
        return index < 0
                ? ABSENT
                : of(type.fields().get(index).type(), value == null ? null : ((List<?>) value).get(index));
    }

    @Override
    public FieldReader reader() {
        return position < 0 ? element(0) : current;
    }

    @Override
    public boolean next() {
        if (!type.is(Kind.LIST) || position + 1 >= size()) {
            return false;
        }
        current = element(++position);
        return true;
    }

    @Override
    public int size() {
        return value instanceof List<?> members ? members.size() : value == null ? 0 : 1;
    }

    @Override
    public ValueReader element(int index) {
        if (!type.is(Kind.LIST)) {
            return this;
        }
        return value == null || index >= size() ? ABSENT : of(type.element(), ((List<?>) value).get(index));
    }

    @Override
    public Iterator<String> iterator() {
        Type map = type.is(Kind.LIST) ? (size() == 0 ? type.element() : element(Math.max(0, position)).type) : type;
        return Lists.map(map.is(Kind.STRUCT) ? map.fields() : List.<Field>of(), Field::name)
                .iterator();
    }

    @Override
    public void readInto(ScalarHolder holder) {
        if (value == null) {
            holder.clear();
            return;
        }
        boolean fits = holder.kinds().contains(type.kind());
        Type wanted = fits ? type : holder.type();
        Object held = value;
        if (!fits) {
            if (!type.kind().isNumber() || !wanted.kind().isNumber()) {
                throw new AugerException("A " + type + " cannot be read into a "
                        + holder.getClass().getSimpleName());
            }
            BigDecimal number = new BigDecimal(value.toString());
            wanted = wanted.is(Kind.DECIMAL) ? Type.decimal(Type.MAX_PRECISION, Math.max(0, number.scale())) : wanted;
            held = switch (wanted.kind()) {
                case INT -> Integer.valueOf(number.intValueExact());
                case BIGINT -> Long.valueOf(number.longValueExact());
                case DECIMAL -> number;
                default -> Double.valueOf(number.doubleValue());
            };
        }
        holder.load(wanted, Values.column(wanted, held), 0);
    }

    @Override
    public @Nullable Object readObject() {
        if (value == null) {
            return null;
        }
        return switch (type.kind()) {
            case INT -> Integer.valueOf(((Number) value).intValue());
            case FLOAT -> Float.valueOf(((Number) value).floatValue());
            case VARCHAR -> new Text((String) value);
            case VARBINARY -> Values.bytes((ByteBuffer) value);
            case DATE -> LocalDate.ofEpochDay((Long) value);
            case TIME -> LocalTime.ofNanoOfDay((Long) value * 1000);
            case TIMESTAMP -> LocalDate.EPOCH.atStartOfDay().plus((Long) value, ChronoUnit.MICROS);
            case INTERVAL_YEAR -> Period.ofMonths(((Number) value).intValue()).normalized();
            case INTERVAL_DAY -> Duration.of((Long) value, ChronoUnit.MICROS);
            case LIST ->
                IntStream.range(0, size())
                        .<@Nullable Object>mapToObj(index -> element(index).readObject())
                        .toList();
            case STRUCT -> members();
            default -> value;
        };
    }

    private Map<String, Object> members() {
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < type.fields().size(); i++) {
            Field field = type.fields().get(i);
            Object member =
                    of(field.type(), ((List<?>) requireNonNull(value)).get(i)).readObject();
            if (member != null) {
                members.put(field.name(), member);
            }
        }
        return members;
    }
}
