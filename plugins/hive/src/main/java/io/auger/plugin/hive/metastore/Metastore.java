package io.auger.plugin.hive.metastore;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.common.ValidReadTxnList;
import org.apache.hadoop.hive.common.ValidReaderWriteIdList;
import org.apache.hadoop.hive.metastore.api.ClientCapabilities;
import org.apache.hadoop.hive.metastore.api.ClientCapability;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.apache.hadoop.hive.metastore.api.GetOpenTxnsResponse;
import org.apache.hadoop.hive.metastore.api.GetTableRequest;
import org.apache.hadoop.hive.metastore.api.GetValidWriteIdsRequest;
import org.apache.hadoop.hive.metastore.api.NoSuchObjectException;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.PartitionsStatsRequest;
import org.apache.hadoop.hive.metastore.api.Table;
import org.apache.hadoop.hive.metastore.api.TableStatsRequest;
import org.apache.hadoop.hive.metastore.api.TableValidWriteIds;
import org.jspecify.annotations.Nullable;

/** The questions that Auger asks. Nothing is cached, so a change is always seen. */
public final class Metastore {
    public static final String VIEW = "VIRTUAL_VIEW";

    private static final int PAGE_PARTITIONS = 300;
    private static final short ALL = -1;

    /** Hive 4 keeps column statistics for each engine, and Hive 3 passes over the name. */
    private static final String ENGINE = "hive";

    private final Connections connections;

    public Metastore(String plugin, Map<String, String> settings) {
        connections = new Connections(plugin, settings);
    }

    public List<String> databases() {
        return connections.call(System.getProperty("user.name"), client -> client.get_all_databases());
    }

    public List<String> tablesAndViews(String user, String database) {
        return connections.call(user, client -> client.get_all_tables(database));
    }

    public List<String> views(String user, String database) {
        return connections.call(user, client -> client.get_tables_by_type(database, ".*", VIEW));
    }

    public @Nullable Table table(String user, String database, String name) {
        GetTableRequest request = new GetTableRequest(database, name);
        request.setCapabilities(new ClientCapabilities(List.of(ClientCapability.INSERT_ONLY_TABLES)));
        return connections
                .<Optional<Table>>call(user, client -> {
                    try {
                        return Optional.of(
                                requireNonNull(client.get_table_req(request).getTable()));
                    } catch (NoSuchObjectException e) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    public List<String> partitionNames(String user, Table table) {
        return connections.call(
                user, client -> client.get_partition_names(table.getDbName(), table.getTableName(), ALL));
    }

    /** Those of these partitions that are still there, in any order. */
    public List<Partition> partitions(String user, Table table, List<String> names) {
        List<Partition> partitions = new ArrayList<>();
        for (int from = 0; from < names.size(); from += PAGE_PARTITIONS) {
            List<String> page = names.subList(from, Math.min(names.size(), from + PAGE_PARTITIONS));
            partitions.addAll(connections.call(
                    user, client -> client.get_partitions_by_names(table.getDbName(), table.getTableName(), page)));
        }
        return partitions;
    }

    /** @param partitions those to sum up, of which a page at most are asked about; none if the table has none */
    public List<ColumnStatisticsObj> statistics(
            String user, Table table, List<String> partitions, List<String> columns) {
        if (partitions.isEmpty()) {
            TableStatsRequest request = new TableStatsRequest(table.getDbName(), table.getTableName(), columns);
            request.setEngine(ENGINE);
            return connections.call(
                    user,
                    client -> requireNonNull(
                            client.get_table_statistics_req(request).getTableStats()));
        }
        int step = (partitions.size() + PAGE_PARTITIONS - 1) / PAGE_PARTITIONS;
        List<String> some = IntStream.iterate(0, i -> i < partitions.size(), i -> i + step)
                .mapToObj(partitions::get)
                .toList();
        PartitionsStatsRequest request =
                new PartitionsStatsRequest(table.getDbName(), table.getTableName(), columns, some);
        request.setEngine(ENGINE);
        return connections.call(
                user,
                client -> requireNonNull(client.get_aggr_stats_for(request).getColStats()));
    }

    /** What is committed to a transactional table at this moment. */
    public Snapshot snapshot(String user, Table table) {
        String name = table.getDbName() + "." + table.getTableName();
        return connections.call(user, client -> {
            GetOpenTxnsResponse open = client.get_open_txns();
            ValidReadTxnList transactions = new ValidReadTxnList(
                    longs(requireNonNull(open.getOpen_txns())),
                    BitSet.valueOf(open.getAbortedBits()),
                    open.getTxn_high_water_mark(),
                    open.isSetMin_open_txn() ? open.getMin_open_txn() : Long.MAX_VALUE);
            GetValidWriteIdsRequest request = new GetValidWriteIdsRequest(List.of(name));
            request.setValidTxnList(transactions.writeToString());
            TableValidWriteIds ids = requireNonNull(
                            client.get_valid_write_ids(request).getTblValidWriteIds())
                    .get(0);
            return new Snapshot(
                    transactions,
                    new ValidReaderWriteIdList(
                            name,
                            longs(requireNonNull(ids.getInvalidWriteIds())),
                            BitSet.valueOf(ids.getAbortedBits()),
                            ids.getWriteIdHighWaterMark(),
                            ids.isSetMinOpenWriteId() ? ids.getMinOpenWriteId() : Long.MAX_VALUE));
        });
    }

    public void close() {
        connections.close();
    }

    private static long[] longs(List<Long> ids) {
        return ids.stream().mapToLong(Long::longValue).toArray();
    }
}
