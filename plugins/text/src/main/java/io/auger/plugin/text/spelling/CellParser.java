package io.auger.plugin.text.spelling;

import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.discovery.Numerals;
import io.auger.sdk.text.Ascii;
import io.auger.sdk.text.CivilDates;
import io.auger.sdk.text.TimeText;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import org.jspecify.annotations.Nullable;

/** Reads cells by a spelling, for one thread. A cell's array must go on for eight bytes after it. */
public final class CellParser {
    private final LocalDates dates = new LocalDates();
    private final byte[] numeral = new byte[LocalNumbers.MAX_LENGTH + Long.BYTES];

    /** Appends a cell's value, or NULL for a blank one. Returns false if the spelling and type cannot hold it. */
    public boolean append(Spelling spelling, Type type, byte[] text, int start, int end, FlatColumn out) {
        if ((spelling == Spelling.PLAIN || (spelling == Spelling.UNMARKED && type.is(Kind.BIGINT)))
                && end > start
                && LocalNumbers.startsPlainly(text, start, end)
                && Numerals.append(type, text, start, end, out)) {
            return true;
        }
        long day = type.is(Kind.DATE) ? TimeText.parseDate(text, start, end) : TimeText.INVALID;
        if (day != TimeText.INVALID) {
            ((LongColumn) out).append(day);
            return true;
        }
        return appendAny(spelling, type, text, start, end, out);
    }

    private boolean appendAny(Spelling spelling, Type type, byte[] text, int start, int end, FlatColumn out) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (start == end) {
            out.appendNull();
            return true;
        }
        if (spelling.isNumber()) {
            int length = LocalNumbers.rewrite(text, start, end, spelling, numeral);
            return length > 0 && Numerals.append(type, numeral, 0, length, out);
        }
        long value = parse(spelling, text, start, end);
        if (value == TimeText.INVALID || (type.is(Kind.DATE) && dates.hasTime())) {
            return false;
        }
        ((LongColumn) out).append(type.is(Kind.DATE) ? value / CivilDates.MICROS_PER_DAY : value);
        return true;
    }

    /** Whether a cell that is not blank is a number, date, time or boolean in any spelling, or a string of digits. */
    public boolean isValue(byte[] text, int start, int end) {
        start = Ascii.trimStart(text, start, end);
        end = Ascii.trimEnd(text, start, end);
        if (Ascii.skipDigits(text, text[start] == '+' ? start + 1 : start, end) == end) {
            return Ascii.isDigit(text[end - 1]);
        }
        if (!Ascii.isDigit(text[end - 1])
                && Ascii.skipDigits(text, start, end) == start
                && end - start < "May 1 2024".length()) {
            // Not NaN or inf, which a column may well be named.
            return parse(Spelling.BOOLEAN, text, start, end) != TimeText.INVALID;
        }
        CellShape shape = new CellShape(Spellings.ALL);
        shape.see(text, start, end, this);
        return !shape.isText();
    }

    /** Whether a trimmed cell is a number in this spelling. If so, it is shown to the numerals, if there are any. */
    boolean isNumber(Spelling spelling, byte[] text, int start, int end, @Nullable Numerals numerals) {
        int length = LocalNumbers.rewrite(text, start, end, spelling, numeral);
        if (length > 0 && numerals != null) {
            numerals.see(numeral, 0, length);
        }
        return length > 0;
    }

    /** The value of a trimmed cell that is no number, or INVALID. A date is given in microseconds. */
    long parse(Spelling spelling, byte[] text, int start, int end) {
        if (spelling == Spelling.BOOLEAN) {
            if (Ascii.isWord(text, start, end, "true")) {
                return 1;
            }
            return Ascii.isWord(text, start, end, "false") ? 0 : TimeText.INVALID;
        }
        return spelling == Spelling.TIME
                ? LocalDates.parseTime(text, start, end)
                : dates.parseDate(text, start, end, spelling);
    }

    boolean lastDateHadTime() {
        return dates.hasTime();
    }
}
