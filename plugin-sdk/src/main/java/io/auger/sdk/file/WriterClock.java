package io.auger.sdk.file;

import org.jspecify.annotations.Nullable;

/**
 * What Hive's and Spark's writers do to dates and timestamps.
 *
 * @param zone the time zone from which timestamps were moved to UTC: empty if the file does not say, and null if they
 *     were not moved
 * @param isJulianBefore1582 whether early dates are counted in the Julian calendar
 */
public record WriterClock(@Nullable String zone, boolean isJulianBefore1582) {
    public static final WriterClock PLAIN = new WriterClock(null, false);
}
