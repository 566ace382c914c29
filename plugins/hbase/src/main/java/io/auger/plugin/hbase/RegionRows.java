package io.auger.plugin.hbase;

import io.auger.plugin.hbase.keys.KeyRanges;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.AsyncTable;
import org.apache.hadoop.hbase.client.Get;
import org.apache.hadoop.hbase.client.Result;
import org.apache.hadoop.hbase.client.ResultScanner;
import org.apache.hadoop.hbase.client.Scan;
import org.apache.hadoop.hbase.util.FutureUtils;
import org.jspecify.annotations.Nullable;

/** The rows of some key ranges, in order: single keys by gets, many at a time, and other ranges by scans. */
final class RegionRows implements AutoCloseable {
    private static final int GETS_AT_ONCE = 500;

    private final AsyncTable<?> table;
    private final Deque<KeyRanges.Range> ranges;
    private final CellChoice cells;
    private final long limit;
    private final Deque<Result> fetched = new ArrayDeque<>();
    private @Nullable ResultScanner scanner;

    RegionRows(AsyncTable<?> table, KeyRanges keys, CellChoice cells, long limit) {
        this.table = table;
        this.ranges = new ArrayDeque<>(keys.ranges());
        this.cells = cells;
        this.limit = limit;
    }

    /** Null after the last. */
    @Nullable
    Result next() throws IOException {
        while (true) {
            Result row = scanner != null ? scanner.next() : fetched.poll();
            if (row != null) {
                return row;
            }
            close();
            if (ranges.isEmpty()) {
                return null;
            }
            if (ranges.element().isOneKey()) {
                fetchKeys();
            } else {
                scanner = table.getScanner(scanOf(ranges.remove()));
            }
        }
    }

    private void fetchKeys() throws IOException {
        List<Get> gets = new ArrayList<>();
        while (gets.size() < GETS_AT_ONCE
                && !ranges.isEmpty()
                && ranges.element().isOneKey()) {
            byte[] key = ranges.remove().start();
            if (key.length > 0 && key.length <= HConstants.MAX_ROW_LENGTH) {
                Get get = new Get(key);
                gets.add(get.setFilter(cells.applyTo(get::addFamily, get::addColumn)));
            }
        }
        FutureUtils.get(table.getAll(gets)).stream()
                .filter(row -> !row.isEmpty())
                .forEach(fetched::add);
    }

    private Scan scanOf(KeyRanges.Range range) {
        // A long scan would push what others need out of the servers' caches.
        Scan scan = new Scan().withStartRow(cut(range.start())).setCacheBlocks(false);
        byte[] end = range.end();
        if (end != null) {
            scan.withStopRow(cut(end), end.length > HConstants.MAX_ROW_LENGTH);
        }
        if (limit < Integer.MAX_VALUE) {
            scan.setLimit((int) limit);
        }
        return scan.setFilter(cells.applyTo(scan::addFamily, scan::addColumn));
    }

    private static byte[] cut(byte[] bound) {
        return Arrays.copyOf(bound, Math.min(bound.length, HConstants.MAX_ROW_LENGTH));
    }

    @Override
    public void close() {
        if (scanner != null) {
            scanner.close();
            scanner = null;
        }
    }
}
