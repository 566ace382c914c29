package io.auger.exec.pipeline;

import java.io.Serializable;
import java.util.Locale;

/**
 * What one node of a plan did.
 *
 * @param nanos added up over threads
 * @param bytesReadRemotely those of the bytes read that came from another host
 * @param skippedRecords the malformed records that a scan passed over on request
 * @param firstMillis when it first worked, from the start of the run; after {@code lastMillis} if it never did
 */
public record Measurements(
        long rows,
        long nanos,
        long peakBytes,
        long bytesRead,
        long bytesReadRemotely,
        long bytesSent,
        long bytesSpilled,
        long skippedRecords,
        long firstMillis,
        long lastMillis)
        implements Serializable {
    public static final Measurements NONE = ofAmounts(0, 0, 0, 0, 0, 0, 0, 0);

    static Measurements ofAmounts(
            long rows, long nanos, long peak, long read, long remote, long sent, long spilled, long skipped) {
        return new Measurements(rows, nanos, peak, read, remote, sent, spilled, skipped, Long.MAX_VALUE, -1);
    }

    public Measurements plus(Measurements other) {
        return new Measurements(
                rows + other.rows,
                nanos + other.nanos,
                peakBytes + other.peakBytes,
                bytesRead + other.bytesRead,
                bytesReadRemotely + other.bytesReadRemotely,
                bytesSent + other.bytesSent,
                bytesSpilled + other.bytesSpilled,
                skippedRecords + other.skippedRecords,
                Math.min(firstMillis, other.firstMillis),
                Math.max(lastMillis, other.lastMillis));
    }

    @Override
    public String toString() {
        return "rows=" + rows + ", " + costs();
    }

    /** All but the rows. */
    public String costs() {
        return String.format(Locale.ROOT, "time=%.1f ms", nanos / 1e6)
                + size("memory", peakBytes)
                + (bytesRead == 0
                        ? ""
                        : size("read locally", bytesRead - bytesReadRemotely) + size("remotely", bytesReadRemotely))
                + (bytesSent == 0 ? "" : size("sent", bytesSent))
                + (bytesSpilled == 0 ? "" : size("spilled", bytesSpilled))
                + (skippedRecords == 0 ? "" : ", skipped records=" + skippedRecords);
    }

    private static String size(String name, long bytes) {
        return ", " + name + "=" + ((bytes + 1023) >> 10) + " KiB";
    }
}
