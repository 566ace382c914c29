package org.apache.drill.exec.expr.fn.impl;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.DrillBuf;
import java.time.LocalDate;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.drill.exec.expr.holders.NullableVarCharHolder;
import org.apache.drill.exec.expr.holders.VarCharHolder;

/** Reads text from holders. */
public final class StringFunctionHelpers {
    private static final Pattern DATE = Pattern.compile("\\s*(\\d{1,4})-(\\d{1,2})-(\\d{1,2})(?:[ T].*)?");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private StringFunctionHelpers() {}

    public static String toStringFromUTF8(int start, int end, DrillBuf buffer) {
        return start == end ? "" : new String(buffer.array(), start, end - start, UTF_8);
    }

    public static String toStringFromUTF16(int start, int end, DrillBuf buffer) {
        return start == end ? "" : new String(buffer.array(), start, end - start, UTF_16);
    }

    public static String getStringFromVarCharHolder(VarCharHolder holder) {
        return toStringFromUTF8(holder.start, holder.end, holder.buffer);
    }

    public static String getStringFromVarCharHolder(NullableVarCharHolder holder) {
        return toStringFromUTF8(holder.start, holder.end, holder.buffer);
    }

    public static long varTypesToLong(int start, int end, DrillBuf buffer) {
        return Long.parseLong(toStringFromUTF8(start, end, buffer));
    }

    public static int varTypesToInt(int start, int end, DrillBuf buffer) {
        return Integer.parseInt(toStringFromUTF8(start, end, buffer));
    }

    public static long varCharToLong(int start, int end, DrillBuf buffer) {
        return varTypesToLong(start, end, buffer);
    }

    public static int varCharToInt(int start, int end, DrillBuf buffer) {
        return varTypesToInt(start, end, buffer);
    }

    /** The milliseconds since 1970 of a date written as year-month-day. */
    public static long getDate(DrillBuf buffer, int start, int end) {
        String text = toStringFromUTF8(start, end, buffer);
        Matcher date = DATE.matcher(text);
        if (!date.matches()) {
            throw new java.time.DateTimeException("'" + text + "' is not a date");
        }
        return TimeUnit.DAYS.toMillis(LocalDate.of(
                        Integer.parseInt(date.group(1)),
                        Integer.parseInt(date.group(2)),
                        Integer.parseInt(date.group(3)))
                .toEpochDay());
    }

    public static boolean isReadableAsDate(DrillBuf buffer, int start, int end) {
        try {
            getDate(buffer, start, end);
            return true;
        } catch (java.time.DateTimeException e) {
            return false;
        }
    }

    /** Each word with a capital, and the rest of it in lower case. */
    public static String initCap(String text) {
        return WORD.matcher(text).replaceAll(match -> {
            String word = match.group();
            int rest = word.offsetByCodePoints(0, 1);
            return word.substring(0, rest).toUpperCase(Locale.ROOT)
                    + word.substring(rest).toLowerCase(Locale.ROOT);
        });
    }
}
