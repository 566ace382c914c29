package io.auger.plugin.hbase;

import io.auger.plugin.hbase.keys.KeyRanges;
import io.auger.sdk.table.Split;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.hadoop.hbase.HRegionLocation;
import org.apache.hadoop.hbase.RegionMetrics;
import org.apache.hadoop.hbase.ServerName;
import org.apache.hadoop.hbase.Size;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.RegionInfo;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.apache.hadoop.hbase.util.Bytes;

/**
 * The keys that a region had when the query was planned. Reading goes by keys, so the region may split or move.
 *
 * @param end empty for the table's end
 */
@SuppressWarnings("ArrayRecordComponent") // Splits are never compared.
record RegionSplit(String table, int familyCount, byte[] start, byte[] end, List<String> hosts, long bytes)
        implements Split {
    private static final long USUAL_REGION_BYTES = 256 << 20;

    /** Splits that cover every key once, even if the regions are listed in the middle of a split or a merge. */
    static List<RegionSplit> allOf(TableDescriptor descriptor, HBaseConnection hbase, boolean measures)
            throws IOException {
        TableName table = descriptor.getTableName();
        TreeMap<byte[], HRegionLocation> byStart = new TreeMap<>(Bytes.BYTES_COMPARATOR);
        for (HRegionLocation location :
                hbase.ask(connection -> connection.getRegionLocator(table).getAllRegionLocations())) {
            if (location.getRegion().getReplicaId() == RegionInfo.DEFAULT_REPLICA_ID) {
                byStart.put(location.getRegion().getStartKey(), location);
            }
        }
        if (byStart.isEmpty()) {
            throw hbase.failure(new IOException("table " + table + " has no regions"));
        }
        Map<byte[], Long> sizes = measures ? sizesOf(table, byStart.values(), hbase) : Map.of();
        List<RegionSplit> splits = new ArrayList<>();
        byStart.forEach((start, location) -> splits.add(new RegionSplit(
                table.getNameAsString(),
                descriptor.getColumnFamilyCount(),
                splits.isEmpty() ? new byte[0] : start,
                Objects.requireNonNullElse(byStart.higherKey(start), new byte[0]),
                location.getServerName() == null ? List.of() : List.of(location.getHostname()),
                sizes.getOrDefault(location.getRegion().getRegionName(), USUAL_REGION_BYTES))));
        return splits;
    }

    private static Map<byte[], Long> sizesOf(
            TableName table, Collection<HRegionLocation> regions, HBaseConnection hbase) throws IOException {
        Map<byte[], Long> sizes = new TreeMap<>(Bytes.BYTES_COMPARATOR);
        for (ServerName server : regions.stream()
                .map(HRegionLocation::getServerName)
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            for (RegionMetrics region :
                    hbase.ask(connection -> connection.getAdmin().getRegionMetrics(server, table))) {
                // HBase reports whole megabytes, rounded down.
                double megabytes = region.getStoreFileSize().get(Size.Unit.MEGABYTE)
                        + region.getMemStoreSize().get(Size.Unit.MEGABYTE);
                sizes.put(region.getRegionName(), (long) (megabytes + 1) << 20);
            }
        }
        return sizes;
    }

    KeyRanges keys() {
        return KeyRanges.between(start, end.length == 0 ? null : end);
    }
}
