package com.example;

import io.auger.sdk.row.RowReader;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Type;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A source with 1,000 numbers on each of the hosts in its configuration. */
public record Shards(List<String> hosts, String here) implements StoragePluginFactory, StoragePlugin, Table {
    private static final int ROWS = 1000;

    public Shards() {
        this(List.of(), "");
    }

    @Override
    public String type() {
        return "shards";
    }

    @Override
    public StoragePlugin create(String name, Map<String, Object> config, PluginContext context) {
        List<?> hosts = (List<?>) config.getOrDefault("hosts", List.of("localhost"));
        return new Shards(hosts.stream().map(String::valueOf).toList(), String.valueOf(context.host()));
    }

    @Override
    public List<String> schemas() {
        return List.of("default");
    }

    @Override
    public Table table(TableRequest request) {
        return request.name().equals("numbers") ? this : null;
    }

    @Override
    public List<TableColumn> columns() {
        return List.of(new TableColumn("n", Type.BIGINT), new TableColumn("read_on", Type.VARCHAR));
    }

    @Override
    public ScanPlan scan(ScanRequest request) {
        return new ScanPlan(IntStream.range(0, hosts.size())
                .mapToObj(i -> new Shard((long) i * ROWS, List.of(hosts.get(i)), 8 * ROWS))
                .toList());
    }

    @Override
    public BatchReader open(Split split, ScanRequest request) {
        long first = ((Shard) split).first();
        Iterator<Long> numbers = LongStream.range(first, first + ROWS).iterator();
        return new RowReader(request, row -> {
            if (!numbers.hasNext()) {
                return false;
            }
            row.set("n", numbers.next()).set("read_on", here);
            return true;
        });
    }

    /** The engine reads a split on one of its hosts, if a Drillbit runs there. */
    record Shard(long first, List<String> hosts, long bytes) implements Split {}
}
