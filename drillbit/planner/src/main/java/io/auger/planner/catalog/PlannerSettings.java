package io.auger.planner.catalog;

/**
 * The options that steer planning.
 *
 * @param pushesDown whether filters, limits and nested fields are handed to scans; answers must not depend on it
 * @param unknownColumnsAreNull whether a column that no table has is NULL, as in Drill, rather than an error
 * @param emptyTextCastsToNull whether a CAST of {@code ''} to another type is NULL, rather than an error
 * @param maxRows a limit on the result; 0 for none
 */
public record PlannerSettings(
        boolean pushesDown, boolean unknownColumnsAreNull, boolean emptyTextCastsToNull, int batchRows, long maxRows) {}
