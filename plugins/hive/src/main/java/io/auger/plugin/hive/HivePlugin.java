package io.auger.plugin.hive;

import io.auger.plugin.hive.foreign.ForeignSplit;
import io.auger.plugin.hive.metastore.Metastore;
import io.auger.plugin.hive.read.HiveSplit;
import io.auger.plugin.hive.table.Definition;
import io.auger.plugin.hive.table.HiveTable;
import io.auger.plugin.hive.table.HiveViews;
import io.auger.plugin.hive.table.Warehouse;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The databases of one metastore. */
record HivePlugin(Warehouse warehouse) implements StoragePlugin, Closeable {
    @Override
    public List<String> schemas() {
        return warehouse.metastore().databases();
    }

    @Override
    public List<String> tables(String user, String schema) {
        List<String> tables = new ArrayList<>(warehouse.metastore().tablesAndViews(user, schema));
        tables.removeAll(Set.copyOf(views(user, schema)));
        return tables;
    }

    @Override
    public List<String> views(String user, String schema) {
        return warehouse.metastore().views(user, schema);
    }

    @Override
    public @Nullable Table table(TableRequest request) {
        var stored = warehouse.metastore().table(request.user(), request.schema(), Field.fold(request.name()));
        if (stored == null) {
            return null;
        }
        if (!request.arguments().isEmpty()) {
            throw new AugerException("The Hive table " + request.name() + " takes no arguments");
        }
        Definition definition = new Definition(warehouse, request.user(), stored);
        return Metastore.VIEW.equals(stored.getTableType()) ? HiveViews.of(definition) : new HiveTable(definition);
    }

    @Override
    public BatchReader open(Split split, ScanRequest request) throws IOException {
        HiveSplit own = (HiveSplit) split;
        return own.open(
                request,
                files -> own.files() instanceof ForeignSplit foreign
                        ? foreign.open(warehouse.userClasses(), files)
                        : warehouse.files().open(own.files(), files));
    }

    @Override
    public void close() throws IOException {
        warehouse.metastore().close();
        warehouse.userClasses().close();
    }
}
