package io.auger.plugin.hive.type;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.NumberText;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Base64;

/** Reads single values as Hive spells them in text files and in the names of partitions. */
public final class Scalars {
    private static final int DATE_LENGTH = "2000-01-01".length();

    private Scalars() {}

    public static boolean append(Type declared, String text, FlatColumn out) {
        byte[] bytes = text.getBytes(UTF_8);
        return append(declared, bytes, 0, bytes.length, out);
    }

    /** Appends nothing, and returns false, if the text is not of the type. */
    public static boolean append(Type declared, byte[] text, int start, int end, FlatColumn out) {
        switch (declared.kind()) {
            case VARCHAR -> {
                requireUtf8(text, start, end);
                ((BytesColumn) out).append(text, start, end - start);
            }
            case VARBINARY -> ((BytesColumn) out).append(binary(Arrays.copyOfRange(text, start, end)));
            case DECIMAL -> {
                return NumberText.appendDecimal(text, start, end, declared, true, (LongColumn) out);
            }
            case FLOAT, DOUBLE -> {
                double value = declared.is(Kind.FLOAT)
                        ? NumberText.parseFloat(text, start, end)
                        : NumberText.parseDouble(text, start, end);
                if (Double.isNaN(value) && !NumberText.isDouble(text, start, end)) {
                    return false;
                }
                ((DoubleColumn) out).append(value);
            }
            default -> {
                long value = parse(declared, text, start, end);
                if (value == NumberText.INVALID && !(declared.is(Kind.BIGINT) && NumberText.isLong(text, start, end))) {
                    return false;
                }
                ((LongColumn) out).append(value);
            }
        }
        return true;
    }

    public static String text(byte[] text, int start, int end) {
        requireUtf8(text, start, end);
        return new String(text, start, end - start, UTF_8);
    }

    private static void requireUtf8(byte[] text, int start, int end) {
        if (Utf8.firstInvalid(text, start, end) >= 0) {
            throw new AugerException("The text '" + new String(text, start, end - start, UTF_8)
                    + "' is not UTF-8. The SerDe property serialization.encoding can name its encoding");
        }
    }

    private static long parse(Type declared, byte[] text, int start, int end) {
        return switch (declared.kind()) {
            case BOOLEAN ->
                end - start >= "true".length() ? NumberText.parseBoolean(text, start, end) : NumberText.INVALID;
            case BIGINT -> whole(text, start, end);
            case INT -> {
                long value = whole(text, start, end);
                long sign = value >> ((declared.precision() == 0 ? Integer.SIZE : declared.precision()) - 1);
                yield sign == 0 || sign == -1 ? value : NumberText.INVALID;
            }
            case DATE -> {
                boolean hasTime = end - start > DATE_LENGTH
                        && (text[start + DATE_LENGTH] == ' ' || text[start + DATE_LENGTH] == 'T');
                yield TimeText.parseDate(text, start, hasTime ? start + DATE_LENGTH : end);
            }
            case TIMESTAMP -> {
                long micros = TimeText.parseTimestamp(text, start, end);
                yield micros != TimeText.INVALID ? micros : zoned(text, start, end);
            }
            default -> NumberText.INVALID;
        };
    }

    /** Hive drops a fraction. */
    private static long whole(byte[] text, int start, int end) {
        long value = NumberText.parseLong(text, start, end);
        if (value != NumberText.INVALID) {
            return value;
        }
        int point = end - 1;
        while (point > start && text[point] >= '0' && text[point] <= '9') {
            point--;
        }
        return point > start && text[point] == '.' ? NumberText.parseLong(text, start, point) : NumberText.INVALID;
    }

    /** A TIMESTAMP WITH LOCAL TIME ZONE ends in the name of a zone, and is given in UTC. */
    private static long zoned(byte[] text, int start, int end) {
        int space = end - 1;
        while (space > start && text[space] != ' ') {
            space--;
        }
        long local = space > start ? TimeText.parseTimestamp(text, start, space) : TimeText.INVALID;
        if (local == TimeText.INVALID) {
            return local;
        }
        try {
            LocalDateTime wall = LocalDateTime.ofEpochSecond(Math.floorDiv(local, 1_000_000), 0, ZoneOffset.UTC);
            ZoneId zone = ZoneId.of(new String(text, space + 1, end - space - 1, UTF_8));
            return local - zone.getRules().getOffset(wall).getTotalSeconds() * 1_000_000L;
        } catch (DateTimeException e) {
            return TimeText.INVALID;
        }
    }

    /** Hive writes Base64, and takes anything else as it is. */
    private static byte[] binary(byte[] text) {
        try {
            return Base64.getDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            return text;
        }
    }
}
