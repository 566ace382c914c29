package io.auger.sdk.text;

import static io.auger.sdk.text.CivilDates.MICROS_PER_DAY;
import static io.auger.sdk.text.CivilDates.MICROS_PER_HOUR;
import static io.auger.sdk.text.CivilDates.MICROS_PER_MINUTE;
import static io.auger.sdk.text.CivilDates.MICROS_PER_SECOND;

import io.auger.sdk.column.BytesColumn;
import java.math.BigDecimal;

/** Writes single values as text. Each method adds to a column's open value, which the caller then ends. */
public final class ScalarText {
    private static final int MAX_LONG_DIGITS = 18;
    private static final int SHORT_FRACTION_DIGITS = 6;

    private ScalarText() {}

    public static void writeAscii(String text, BytesColumn out) {
        int at = out.claim(text.length());
        byte[] data = out.data();
        for (int i = 0; i < text.length(); i++) {
            data[at + i] = (byte) text.charAt(i);
        }
    }

    public static void writeBoolean(boolean value, BytesColumn out) {
        writeAscii(value ? "true" : "false", out);
    }

    public static void writeLong(long value, BytesColumn out) {
        writeDecimal(value, 0, out);
    }

    /** With all the digits of its scale, and no exponent. */
    public static void writeDecimal(long unscaled, int scale, BytesColumn out) {
        if (unscaled == Long.MIN_VALUE || scale > MAX_LONG_DIGITS) {
            writeAscii(BigDecimal.valueOf(unscaled, scale).toPlainString(), out);
            return;
        }
        long magnitude = writeSign(unscaled, out);
        if (scale == 0) {
            writeDigits(magnitude, 1, out);
        } else {
            long unit = NumberText.powerOfTen(scale);
            writeDigits(magnitude / unit, 1, out);
            out.write('.');
            writeDigits(magnitude % unit, scale, out);
        }
    }

    /** As {@link Double#toString} has it. */
    public static void writeDouble(double value, BytesColumn out) {
        double magnitude = Math.abs(value);
        long unit = NumberText.powerOfTen(SHORT_FRACTION_DIGITS);
        long unscaled = Math.round(value * unit);
        if (!(magnitude >= 1e-3 && magnitude < 1e7) || unscaled / (double) unit != value) {
            writeAscii(Double.toString(value), out);
            return;
        }
        int scale = SHORT_FRACTION_DIGITS;
        while (scale > 1 && unscaled % 10 == 0) {
            unscaled /= 10;
            scale--;
        }
        writeDecimal(unscaled, scale, out);
    }

    public static void writeFloat(float value, BytesColumn out) {
        writeAscii(Float.toString(value), out);
    }

    public static void writeDate(long epochDay, BytesColumn out) {
        writeDigits(writeSign(CivilDates.year(epochDay), out), 4, out);
        out.write('-');
        writeDigits(CivilDates.month(epochDay), 2, out);
        out.write('-');
        writeDigits(CivilDates.day(epochDay), 2, out);
    }

    /** With three or six digits of fraction, if there is one. */
    public static void writeTime(long micros, BytesColumn out) {
        writeDigits(micros / MICROS_PER_HOUR, 2, out);
        out.write(':');
        writeDigits(micros / MICROS_PER_MINUTE % 60, 2, out);
        out.write(':');
        writeSeconds(micros % MICROS_PER_MINUTE, 2, out);
    }

    public static void writeTimestamp(long micros, BytesColumn out) {
        writeDate(Math.floorDiv(micros, MICROS_PER_DAY), out);
        out.write(' ');
        writeTime(Math.floorMod(micros, MICROS_PER_DAY), out);
    }

    /** An ISO-8601 period, such as {@code P1Y2M}. */
    public static void writeYearInterval(long months, BytesColumn out) {
        writeAscii(months < 0 ? "-P" : "P", out);
        writePart(months / 12, 'Y', out);
        writePart(months % 12, 'M', out);
        if (months == 0) {
            writeAscii("0M", out);
        }
    }

    /** An ISO-8601 period, such as {@code P3DT7H20M}. */
    public static void writeDayInterval(long micros, BytesColumn out) {
        writeAscii(micros < 0 ? "-P" : "P", out);
        writePart(micros / MICROS_PER_DAY, 'D', out);
        if (micros == 0 || micros % MICROS_PER_DAY != 0) {
            out.write('T');
        }
        writePart(micros / MICROS_PER_HOUR % 24, 'H', out);
        writePart(micros / MICROS_PER_MINUTE % 60, 'M', out);
        if (micros == 0 || micros % MICROS_PER_MINUTE != 0) {
            writeSeconds(Math.abs(micros % MICROS_PER_MINUTE), 1, out);
            out.write('S');
        }
    }

    private static void writePart(long amount, char unit, BytesColumn out) {
        if (amount != 0) {
            writeDigits(Math.abs(amount), 1, out);
            out.write(unit);
        }
    }

    private static void writeSeconds(long micros, int width, BytesColumn out) {
        writeDigits(micros / MICROS_PER_SECOND, width, out);
        long fraction = micros % MICROS_PER_SECOND;
        if (fraction != 0) {
            boolean isMillis = fraction % 1000 == 0;
            out.write('.');
            writeDigits(isMillis ? fraction / 1000 : fraction, isMillis ? 3 : 6, out);
        }
    }

    /** Returns the magnitude. */
    private static long writeSign(long value, BytesColumn out) {
        if (value < 0) {
            out.write('-');
        }
        return Math.abs(value);
    }

    private static void writeDigits(long value, int leastWidth, BytesColumn out) {
        int width = leastWidth;
        while (width <= MAX_LONG_DIGITS && value >= NumberText.powerOfTen(width)) {
            width++;
        }
        int first = out.claim(width);
        byte[] data = out.data();
        for (int at = first + width - 1; at >= first; at--) {
            data[at] = (byte) ('0' + value % 10);
            value /= 10;
        }
    }
}
