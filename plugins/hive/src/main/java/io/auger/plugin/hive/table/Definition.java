package io.auger.plugin.hive.table;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.hive.type.HiveTypes;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;

/** A table or view as the metastore defines it, for one user's query. */
public final class Definition {
    final Warehouse warehouse;
    final String user;
    final Table stored;

    /** With declared types, as are the keys. */
    final List<Field> dataColumns;

    final List<Field> partitionKeys;

    public Definition(Warehouse warehouse, String user, Table stored) {
        this.warehouse = warehouse;
        this.user = user;
        this.stored = stored;
        partitionKeys = explained(() -> declared(stored.getPartitionKeys()));
        dataColumns = explained(() -> {
            List<Field> fixed = new Storage(this, requireNonNull(stored.getSd())).columnsOfAvroSchema();
            return fixed.isEmpty() ? declared(requireNonNull(stored.getSd()).getCols()) : fixed;
        });
    }

    interface Work<T> {
        T run() throws IOException;
    }

    /** Does work whose failures are to name the table. */
    <T> T explained(Work<T> work) {
        try {
            return work.run();
        } catch (IOException | AugerException e) {
            throw new AugerException(
                    "Cannot read the Hive table " + stored.getDbName() + "." + stored.getTableName() + ": "
                            + e.getMessage(),
                    e);
        }
    }

    Map<String, String> parameters() {
        return Objects.requireNonNullElse(stored.getParameters(), Map.of());
    }

    boolean isTransactional() {
        return Boolean.parseBoolean(parameters().get("transactional"));
    }

    List<TableColumn> columns() {
        return Stream.concat(
                        dataColumns.stream()
                                .map(column -> new TableColumn(column.name(), HiveTypes.visible(column.type()))),
                        partitionKeys.stream()
                                .map(key -> new TableColumn(
                                        key.name(), HiveTypes.visible(key.type()), TableColumn.Trait.PARTITION)))
                .toList();
    }

    private static List<Field> declared(@Nullable List<FieldSchema> columns) {
        return columns == null
                ? List.of()
                : columns.stream()
                        .map(column -> new Field(
                                requireNonNull(column.getName()), HiveTypes.declared(requireNonNull(column.getType()))))
                        .toList();
    }
}
