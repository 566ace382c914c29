package io.auger.yarn.shared;

import io.auger.yarn.core.Group;
import io.auger.yarn.core.Size;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The answer to {@code /rest/status}: Drill's fields, and more.
 *
 * @param settled whether every group has just the Drillbits that it should have, all of them serving
 */
public record Status(
        String state,
        boolean settled,
        String jdbcUrl,
        Summary summary,
        Locality locality,
        List<Pool> pools,
        List<Member> drillbits) {
    public record Summary(
            long drillMemoryMb,
            int drillVcores,
            long yarnMemoryMb,
            int yarnVcores,
            int liveBitCount,
            int totalBitCount,
            int targetBitCount,
            int unmanagedCount,
            int blackListCount,
            int freeNodeCount) {}

    /** @param source "tables" if they were listed, or else "queries" */
    public record Locality(String source, long totalBytes, long localBytes) {}

    public record Pool(
            String name,
            String type,
            String label,
            int liveBitCount,
            int targetBitCount,
            int totalBitCount,
            long totalMemoryMb,
            int totalVcores,
            Size size,
            Group.@Nullable Range autoscaling) {}

    /** @param endpoint empty until it has registered, as is the link to its console */
    public record Member(
            int id,
            String containerId,
            String host,
            boolean live,
            int memoryMb,
            int vcores,
            String pool,
            String state,
            String trackingState,
            String endpoint,
            String link,
            String startTime) {}

    /** As Drill writes times. */
    public static String localTime(long millis) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT)
                .format(Instant.ofEpochMilli(millis).atZone(ZoneId.systemDefault()));
    }
}
