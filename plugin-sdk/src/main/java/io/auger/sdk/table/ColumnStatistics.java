package io.auger.sdk.table;

/**
 * Estimates about a column; NaN where there is none.
 *
 * @param min the least value as a number: a decimal's value, or a date or time in its kind's unit
 */
public record ColumnStatistics(double min, double max, double distinctCount, double nullFraction) {
    public static final ColumnStatistics UNKNOWN = new ColumnStatistics(Double.NaN, Double.NaN, Double.NaN, Double.NaN);
}
