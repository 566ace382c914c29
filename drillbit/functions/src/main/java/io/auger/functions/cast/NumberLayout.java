package io.auger.functions.cast;

import static io.auger.sdk.type.Kind.DOUBLE;
import static io.auger.sdk.type.Kind.FLOAT;
import static io.auger.sdk.type.Kind.INT;

import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import java.util.Locale;

/** How one of CONVERT_FROM's encodings lays a number out in bytes. */
public final class NumberLayout {
    private static final int VARIABLE = 0;
    /** In Hadoop's variable-length integers, a first byte below this gives the sign and the length. */
    private static final int LEAST_SINGLE_BYTE = -112;

    final String name;
    final Type type;
    private final int width;
    private final boolean isBigEndian;
    private final boolean isOrdered;
    private final int orderMask;

    public NumberLayout(Call call) {
        name = call.name().substring(call.name().indexOf('$') + 1).toUpperCase(Locale.ROOT);
        String base = name.split("_")[0];
        isOrdered = name.contains("_OB");
        orderMask = name.endsWith("_OBD") ? -1 : 0;
        isBigEndian = isOrdered || name.endsWith("_BE");
        width = name.endsWith("_HADOOPV")
                ? VARIABLE
                : switch (base) {
                    case "TINYINT", "BOOLEAN" -> 1;
                    case "SMALLINT" -> 2;
                    case "INT", "UINT4", "FLOAT" -> 4;
                    default -> 8;
                };
        type = switch (base) {
            case "TINYINT", "SMALLINT" -> Type.INT;
            case "UINT4" -> Type.BIGINT;
            case "UINT8" -> Type.decimal(20, 0);
            default -> Type.of(Kind.valueOf(base));
        };
    }

    /** The number, sign-extended, or the bits of a floating-point one. */
    long read(Bytes bytes) {
        if (width == VARIABLE) {
            return readVariable(bytes);
        }
        int header = isOrdered ? 1 : 0;
        if (bytes.length() != width + header
                || (isOrdered && (byte) (bytes.array()[bytes.start()] ^ orderMask) != orderedHeader())) {
            throw malformed(bytes, ", which takes " + (width + header) + " bytes");
        }
        long bits = 0;
        for (int i = 0; i < width; i++) {
            bits = bits << 8
                    | ((bytes.array()[bytes.start() + header + (isBigEndian ? i : width - 1 - i)] ^ orderMask) & 0xFF);
        }
        int unused = Long.SIZE - 8 * width;
        long leading = bits << unused;
        return (isOrdered ? leading ^ (isFloating() && leading >= 0 ? -1 : Long.MIN_VALUE) : leading) >> unused;
    }

    void append(long value, BytesColumn out) {
        if (width == VARIABLE) {
            writeVariable(value, out);
        } else {
            long bits = value;
            if (isOrdered) {
                out.write(orderedHeader() ^ orderMask);
                bits ^= isFloating() && value < 0 ? -1 : 1L << (8 * width - 1);
            }
            for (int i = 0; i < width; i++) {
                out.write((int) (bits >> (8 * (isBigEndian ? width - 1 - i : i))) ^ orderMask);
            }
        }
        out.endValue();
    }

    /** Whether the encoding can hold an integer. */
    boolean holds(long value) {
        if (name.startsWith("UINT")) {
            return value >= 0 && (width == Long.BYTES || value >> Integer.SIZE == 0);
        }
        int unused = Long.SIZE - (width != VARIABLE ? 8 * width : type.is(INT) ? Integer.SIZE : Long.SIZE);
        return (value << unused) >> unused == value;
    }

    private boolean isFloating() {
        return type.is(FLOAT) || type.is(DOUBLE);
    }

    /** The byte with which HBase's OrderedBytes names the type. */
    private int orderedHeader() {
        return (isFloating() ? 0x30 : 0x2B) + (width == Long.BYTES ? 1 : 0);
    }

    private long readVariable(Bytes bytes) {
        int first = bytes.length() == 0 ? 0 : bytes.array()[bytes.start()];
        boolean isNegative = first < LEAST_SINGLE_BYTE - 8;
        int following = Math.max(0, LEAST_SINGLE_BYTE - (isNegative ? 8 : 0) - first);
        long value = following == 0 ? first : 0;
        for (int at = bytes.start() + 1; at < bytes.end(); at++) {
            value = value << 8 | (bytes.array()[at] & 0xFF);
        }
        if (bytes.length() != following + 1 || !holds(value)) {
            throw malformed(bytes, "");
        }
        return isNegative ? ~value : value;
    }

    private static void writeVariable(long value, BytesColumn out) {
        if (value >= LEAST_SINGLE_BYTE && value <= Byte.MAX_VALUE) {
            out.write((int) value);
            return;
        }
        long magnitude = value < 0 ? ~value : value;
        int length = Long.BYTES - Long.numberOfLeadingZeros(magnitude) / 8;
        out.write(LEAST_SINGLE_BYTE - (value < 0 ? 8 : 0) - length);
        for (int i = length - 1; i >= 0; i--) {
            out.write((int) (magnitude >> (8 * i)));
        }
    }

    private AugerException malformed(Bytes bytes, String detail) {
        return new AugerException(
                "The bytes " + Quoted.bytes(bytes) + " are not a value in the encoding " + name + detail);
    }
}
