package io.auger.integration;

import static io.auger.integration.Warehouse.write;
import static io.auger.integration.Warehouse.writeOrc;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sandbox.HiveCatalog;
import io.auger.sandbox.HiveCatalog.Storage;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.metastore.api.AbortTxnRequest;
import org.apache.hadoop.hive.metastore.api.AllocateTableWriteIdsRequest;
import org.apache.hadoop.hive.metastore.api.CommitTxnRequest;
import org.apache.hadoop.hive.metastore.api.OpenTxnRequest;
import org.apache.hadoop.hive.metastore.api.Table;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Transactional tables, whose files are laid out as Hive does it, under a real metastore's transactions. */
@Timeout(300)
class HiveTransactionsIT {
    private static final String EVENT =
            "struct<operation:int,originalTransaction:bigint,bucket:int,rowId:bigint,currentTransaction:bigint,row:struct<n:int,name:string>>";
    private static final int BUCKET = 1 << 29;

    private HiveCatalog catalog;
    private Connection sql;

    @BeforeEach
    void start() throws Exception {
        catalog = Warehouse.catalog();
        sql = Product.embedded();
    }

    @AfterEach
    void stop() throws SQLException {
        catalog.close();
        sql.close();
    }

    @Test
    void onlyCommittedInsertsAndDeletesCount() throws Exception {
        create("ledger", Storage.ORC, "default");
        commit(begin("ledger"));
        events("ledger/delta_0000001_0000001_0000", insert(1, 0, 10), insert(1, 1, 11), insert(1, 2, 12));
        long aborted = begin("ledger");
        events("ledger/delta_0000002_0000002_0000", insert(2, 0, 20));
        events("ledger/delete_delta_0000002_0000002_0000", delete(1, 0, 2));
        catalog.client().abort_txn(new AbortTxnRequest(aborted));
        long update = begin("ledger");
        events("ledger/delete_delta_0000003_0000003_0000", delete(1, 1, 3));
        events("ledger/delta_0000003_0000003_0000", insert(3, 0, 30));
        events("ledger/delta_0000003_0000003_0001", insert(3, 1, 31));
        assertThat(numbers("ledger")).containsExactly("10", "11", "12");
        commit(update);
        assertThat(numbers("ledger")).containsExactly("10", "12", "30", "31");

        // A minor compaction leaves the deltas that it merged, until they are cleaned away.
        events(
                "ledger/delta_0000001_0000003",
                insert(1, 0, 10),
                insert(1, 1, 11),
                insert(1, 2, 12),
                insert(2, 0, 20),
                insert(3, 0, 30),
                insert(3, 1, 31));
        events("ledger/delete_delta_0000001_0000003", delete(1, 0, 2), delete(1, 1, 3));
        assertThat(numbers("ledger")).containsExactly("10", "12", "30", "31");

        long compaction = open();
        events("ledger/base_0000003_v%07d".formatted(compaction), insert(1, 0, 10), insert(1, 2, 99));
        assertThat(numbers("ledger")).containsExactly("10", "12", "30", "31");
        commit(compaction);
        commit(begin("ledger"));
        events("ledger/delete_delta_0000004_0000004_0000", delete(1, 0, 4));
        assertThat(Sql.rows(sql, "SELECT label, n FROM hive.ledger WHERE n > 0"))
                .containsExactly("row 99|99");
        assertThat(Sql.rows(sql, "SELECT COUNT(*) FROM hive.ledger")).containsExactly("1");
    }

    @Test
    void anInsertOnlyTableSeesOverwritesOnceTheyCommit() throws Exception {
        create("appended", Storage.TEXT, "insert_only");
        commit(begin("appended"));
        write("appended/delta_0000001_0000001_0000/000000_0", "1\n");
        long overwrite = begin("appended");
        write("appended/base_0000002/000000_0", "2\n");
        assertThat(numbers("appended")).containsExactly("1");
        commit(overwrite);
        assertThat(numbers("appended")).containsExactly("2");
    }

    @Test
    void filesWithoutRowIdsAreReadUntilSomethingIsDeleted() throws Exception {
        create("converted", Storage.ORC, "default");
        writeOrc("converted/000000_0", "struct<n:int,label:string>", List.of(List.of(1, "a")));
        commit(begin("converted"));
        events("converted/delta_0000001_0000001_0000", insert(1, 0, 2));
        assertThat(numbers("converted")).containsExactly("1", "2");
        commit(begin("converted"));
        events("converted/delete_delta_0000002_0000002_0000", delete(0, 0, 2));
        assertThatThrownBy(() -> numbers("converted")).hasMessageContainingAll("default.converted", "major compaction");
    }

    private void create(String name, Storage storage, String kind) throws Exception {
        Table table = Warehouse.define(
                name,
                storage,
                "n int; label string",
                "",
                "transactional",
                "true",
                "transactional_properties",
                "insert_only");
        table.getParameters().remove("EXTERNAL");
        table.setTableType("MANAGED_TABLE");
        Warehouse.declare(table);
        if (kind.equals("default")) {
            // A metastore without Hive's own jars cannot tell that ORC is fit for transactions.
            table.getParameters().remove("transactional_properties");
            catalog.client().alter_table("default", name, table);
        }
    }

    private long open() throws Exception {
        return catalog.client()
                .open_txns(new OpenTxnRequest(1, "someone", "localhost"))
                .getTxn_ids()
                .get(0);
    }

    /** Opens a transaction, and gives it the table's next write id. */
    private long begin(String table) throws Exception {
        AllocateTableWriteIdsRequest request = new AllocateTableWriteIdsRequest("default", table);
        request.addToTxnIds(open());
        return catalog.client()
                .allocate_table_write_ids(request)
                .getTxnToWriteIds()
                .get(0)
                .getTxnId();
    }

    private void commit(long transaction) throws Exception {
        catalog.client().commit_txn(new CommitTxnRequest(transaction));
    }

    private static List<?> insert(long write, long rowId, int n) {
        return List.of(0, write, BUCKET, rowId, write, List.of(n, "row " + n));
    }

    private static List<?> delete(long firstWrite, long rowId, long write) {
        return Arrays.asList(2, firstWrite, BUCKET, rowId, write, null);
    }

    private static void events(String directory, List<?>... events) throws IOException {
        writeOrc(directory + "/bucket_00000", EVENT, List.of(events));
    }

    private List<String> numbers(String table) throws SQLException {
        return Sql.rows(sql, "SELECT n FROM hive." + table + " ORDER BY n");
    }
}
