package io.auger.plugin.hbase;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import java.io.Closeable;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.TableDescriptor;
import org.jspecify.annotations.Nullable;

/** An HBase cluster. Its namespaces are schemas, and a table can also be named as {@code namespace:table}. */
final class HBasePlugin implements StoragePlugin, Closeable {
    private static final String SYSTEM_NAMESPACE = "hbase";

    private final HBaseConnection hbase;
    private final boolean measuresRegions;
    private final @Nullable String host;

    HBasePlugin(HBaseConnection hbase, boolean measuresRegions, @Nullable String host) {
        this.host = host;
        this.hbase = hbase;
        this.measuresRegions = measuresRegions;
    }

    @Override
    public List<String> schemas() throws IOException {
        return hbase.ask(connection -> connection.getAdmin().listNamespaces()).stream()
                .filter(namespace -> !namespace.equals(SYSTEM_NAMESPACE))
                .toList();
    }

    @Override
    public List<String> tables(String user, String schema) throws IOException {
        return allTables().stream()
                .filter(table -> table.getNamespaceAsString().equalsIgnoreCase(schema))
                .map(TableName::getQualifierAsString)
                .toList();
    }

    private List<TableName> allTables() throws IOException {
        return hbase.ask(connection -> connection.getAdmin().listTableNames());
    }

    @Override
    public @Nullable Table table(TableRequest request) throws IOException {
        int colon = request.name().indexOf(':');
        String namespace = colon < 0 ? request.schema() : request.name().substring(0, colon);
        TableName name = allTables().stream()
                .filter(table -> table.getNamespaceAsString().equalsIgnoreCase(namespace)
                        && table.getQualifierAsString().equals(request.name().substring(colon + 1)))
                .min(Comparator.comparing(table -> !table.getNamespaceAsString().equals(namespace)))
                .orElse(null);
        if (name == null) {
            return null;
        }
        TableDescriptor descriptor =
                hbase.ask(connection -> connection.getAdmin().getDescriptor(name));
        return new HBaseTable(descriptor, RegionSplit.allOf(descriptor, hbase, measuresRegions));
    }

    @Override
    public int maxListedKeys() {
        return 10_000;
    }

    @Override
    public BatchReader open(Split split, ScanRequest request) throws IOException {
        return new RegionReader(
                (RegionSplit) split,
                request,
                hbase,
                split.hosts().stream().noneMatch(server -> server.equalsIgnoreCase(host)));
    }

    @Override
    public void close() throws IOException {
        hbase.close();
    }
}
