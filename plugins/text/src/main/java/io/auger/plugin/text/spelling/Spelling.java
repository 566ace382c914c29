package io.auger.plugin.text.spelling;

/** A way to read every cell of a column. Where several fit and agree, the first is taken. */
public enum Spelling {
    /** Numbers with neither point nor comma. */
    UNMARKED,
    /** {@code 1250.5} */
    PLAIN,
    /** {@code 1,250.5} */
    DECIMAL_POINT,
    /** {@code 1.250,5} */
    DECIMAL_COMMA,
    BOOLEAN,
    /** Dates that have one reading: the year comes first, or the month has a name. */
    DATE,
    DAY_FIRST,
    MONTH_FIRST,
    /** {@code 01/02/24}, which is never read. */
    SHORT_YEAR,
    TIME;

    public boolean isNumber() {
        return compareTo(DECIMAL_COMMA) <= 0;
    }

    public boolean isDate() {
        return compareTo(DATE) >= 0 && compareTo(SHORT_YEAR) <= 0;
    }

    int bit() {
        return 1 << ordinal();
    }
}
