package io.auger.plugin.text.spelling;

import static io.auger.plugin.text.spelling.Spelling.DATE;
import static io.auger.plugin.text.spelling.Spelling.DAY_FIRST;
import static io.auger.plugin.text.spelling.Spelling.DECIMAL_COMMA;
import static io.auger.plugin.text.spelling.Spelling.DECIMAL_POINT;
import static io.auger.plugin.text.spelling.Spelling.MONTH_FIRST;
import static io.auger.plugin.text.spelling.Spelling.PLAIN;
import static io.auger.plugin.text.spelling.Spelling.SHORT_YEAR;
import static io.auger.plugin.text.spelling.Spelling.UNMARKED;

import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The spellings that fit a column: all of them until it has a value, and none if it is text. */
public record Spellings(int bits) implements Serializable {
    public static final Spellings ALL = new Spellings((1 << Spelling.values().length) - 1);
    public static final Spellings NONE = new Spellings(0);

    public Spellings and(Spellings other) {
        return new Spellings(bits & other.bits);
    }

    public boolean isEmpty() {
        return bits == 0;
    }

    /** The spelling to read the column by, or null if it stays text. */
    public @Nullable Spelling choice() {
        if (isEmpty() || bits == ALL.bits || hasOpenMark() || hasOpenOrder() || hasShortYears()) {
            return null;
        }
        return Spelling.values()[Integer.numberOfTrailingZeros(bits)];
    }

    /** Settles what this column leaves open by what the other columns of its file show. */
    public Spellings among(Spellings shownByFile, String separator) {
        if (hasOpenMark() && shownByFile.has(DECIMAL_POINT) != shownByFile.has(DECIMAL_COMMA)) {
            if (shownByFile.has(DECIMAL_POINT)) {
                return without(DECIMAL_COMMA);
            }
            // Between commas, "1,2" may well be a list, which is too little reason to read 1.234 as thousands.
            return separator.equals(",") && has(PLAIN) ? this : without(PLAIN).without(DECIMAL_POINT);
        }
        if (hasOpenOrder() && shownByFile.has(DAY_FIRST) != shownByFile.has(MONTH_FIRST)) {
            return without(shownByFile.has(DAY_FIRST) ? MONTH_FIRST : DAY_FIRST);
        }
        return this;
    }

    /** Settles a decimal mark that nothing in the file shows: those who write decimal commas separate by semicolons. */
    public Spellings byCustom(Spellings shownByFile, String separator) {
        boolean isPoint = separator.equals(",") || (has(PLAIN) && !separator.equals(";"));
        return hasOpenMark() && isPoint && !shownByFile.has(DECIMAL_COMMA) ? without(DECIMAL_COMMA) : this;
    }

    /** The decimal marks and orders of day and month that some columns show beyond doubt. */
    public static Spellings shownBy(List<CellShape> columns) {
        int shown = 0;
        for (CellShape column : columns) {
            Spelling choice = column.spellings().choice();
            if (choice != null) {
                shown |= (choice == PLAIN ? DECIMAL_POINT : choice).bit();
            }
        }
        return new Spellings(shown);
    }

    /** Why a column with such a cell stays text, or null if it simply is text. */
    public @Nullable String ambiguity(String column, String cell) {
        String start = "The column " + column + " has values such as " + cell + ", ";
        if (hasOpenMark()) {
            return start
                    + "whose mark may stand before decimals or between thousands. Say which, with REPLACE and CAST";
        }
        if (hasOpenOrder()) {
            return start + "which may have the day or the month first. Say which, as in TO_DATE(`" + column
                    + "`, 'dd/MM/yyyy')";
        }
        return hasShortYears()
                ? start + "which leave the century and the order of the parts open. Give a pattern, as in TO_DATE(`"
                        + column + "`, 'dd/MM/yy')"
                : null;
    }

    private boolean hasOpenMark() {
        return !has(UNMARKED) && has(DECIMAL_POINT) && has(DECIMAL_COMMA);
    }

    private boolean hasOpenOrder() {
        return !has(DATE) && has(DAY_FIRST) && has(MONTH_FIRST);
    }

    private boolean hasShortYears() {
        return bits == SHORT_YEAR.bit();
    }

    private boolean has(Spelling spelling) {
        return (bits & spelling.bit()) != 0;
    }

    private Spellings without(Spelling spelling) {
        return new Spellings(bits & ~spelling.bit());
    }
}
