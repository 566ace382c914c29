package io.auger.integration;

import static io.auger.integration.Warehouse.declare;
import static io.auger.integration.Warehouse.define;
import static io.auger.integration.Warehouse.write;
import static io.auger.integration.Warehouse.writeOrc;
import static io.auger.sandbox.HiveCatalog.partition;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sandbox.HiveCatalog;
import io.auger.sandbox.HiveCatalog.Storage;
import io.auger.sandbox.Node;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.testkit.PluginKit;
import io.auger.server.Drillbit;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.hadoop.hive.metastore.api.ColumnStatistics;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsData;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsDesc;
import org.apache.hadoop.hive.metastore.api.ColumnStatisticsObj;
import org.apache.hadoop.hive.metastore.api.LongColumnStatsData;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.Table;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The Hive plugin's catalog, partitions and push-down, against a real metastore. */
@Timeout(300)
class HiveIT {
    private static final List<String> WORDS = List.of("", "a", "ab", "b", "é", "日本", "\uFFFD", "😀");
    private static final List<String> RELATIONS = List.of("=", "<>", "<", "<=", ">", ">=");

    private static Connection sql;

    @BeforeAll
    static void start() throws Exception {
        Warehouse.catalog().close();
        sql = Product.embedded();
    }

    @AfterAll
    static void stop() throws SQLException {
        sql.close();
    }

    @Test
    void theSampleTableIsListedDescribedAndRead() throws Exception {
        assertThat(Product.run(
                                Map.of(),
                                "drill-embedded",
                                "--outputformat=csv",
                                "-e",
                                "SELECT name, tier FROM hive.`default`.customers WHERE id = 42")
                        .output())
                .contains("'Customer 42','gold'");
        assertThat(rows("SHOW TABLES IN hive")).anyMatch(row -> row.endsWith("|customers"));
        assertThat(rows("DESCRIBE hive.customers"))
                .containsExactly(
                        "id|INTEGER|YES", "name|CHARACTER VARYING|YES", "since|DATE|YES", "tier|CHARACTER VARYING|YES");
        assertThatThrownBy(() -> rows("SELECT * FROM hive.nothing")).hasMessageContaining("'nothing' not found");
    }

    @Test
    void passesThePluginKitAndNamesTheHostsOfItsBlocks() throws IOException {
        try (Drillbit drillbit = Drillbit.start(Product.embeddedSettings())) {
            assertThat(new PluginKit(() -> drillbit.services().storage().get("hive"), "default", "customers")
                            .check(1000))
                    .hasSize(1000);
            assertThat(lookUp(drillbit, "customers")
                            .scan(ScanRequest.of(List.of()))
                            .splits())
                    .flatExtracting(Split::hosts)
                    .containsExactlyInAnyOrderElementsOf(
                            Node.ALL.stream().map(Node::host).toList());
        }
    }

    @Test
    void partitionsHaveTheirOwnFormatLocationAndColumns() throws Exception {
        Table table = declare(define("mixed", Storage.TEXT, "n bigint; added string", "k string; d date"));
        Partition old = partition(table, "old", "a/b=c%41", "2024-01-01");
        old.getSd().setCols(List.of(old.getSd().getCols().get(0)));
        Partition elsewhere = partition(table, "", "__HIVE_DEFAULT_PARTITION__", "2024-01-02");
        elsewhere.setSd(Storage.ORC.at(Warehouse.location("elsewhere"), "n int; added string"));
        Partition broken = partition(table, "broken", "Broken", "2024-01-03");
        broken.setSd(Storage.ORC.at(Warehouse.location("mixed/broken"), "n int"));
        add(old, elsewhere, broken, partition(table, "empty", "z", "2030-01-01"));
        write("mixed/old/0", "1\1unseen\n");
        writeOrc("elsewhere/0", "struct<n:int,added:string>", List.of(List.of(2, "x")));
        write("mixed/broken/0", "this is not an ORC file");

        assertThat(rows("SELECT n, added, k FROM hive.mixed WHERE d < '2024-01-03' ORDER BY n"))
                .containsExactly("1|null|a/b=c%41", "2|x|null");
        assertThat(rows("SELECT n FROM hive.mixed WHERE k = 'a/b=c%41' OR k IS NULL ORDER BY n"))
                .containsExactly("1", "2");
        assertThat(rows("SELECT CAST(MAX(d) AS VARCHAR) FROM hive.mixed WHERE k <> 'Broken'"))
                .containsExactly("2024-01-01");
        assertThat(rows("SELECT COUNT(*) FROM hive.mixed WHERE k = 'none'")).containsExactly("0");
        assertThatThrownBy(() -> rows("SELECT n FROM hive.mixed")).hasMessageContaining("mixed/broken/0");
    }

    @Test
    void randomPredicatesGiveTheSameRowsWithAndWithoutPushDown() throws Exception {
        Random random = new Random(7);
        Table table = declare(
                define("sorted", Storage.ORC, "n int; w string; d date; m decimal(9,2); s struct<x:bigint>", "p int"));
        for (int p = 0; p < 3; p++) {
            List<List<?>> rows = new ArrayList<>();
            for (int n = 0; n < 4000; n++) {
                // Row groups of one value, of none, and of a narrow range.
                int group = n / 1000;
                rows.add(Arrays.asList(
                        random.nextInt(50) == 0 ? null : n,
                        group == p ? null : WORDS.get((2 * group + p * random.nextInt(2)) % WORDS.size()),
                        n / 500,
                        BigDecimal.valueOf(n / 100, 1),
                        group == 3 - p ? null : List.of(group)));
            }
            writeOrc("sorted/p=" + p + "/0", "struct<n:int,w:string,d:date,m:decimal(9,2),s:struct<x:bigint>>", rows);
            add(partition(table, "p=" + p, Integer.toString(p)));
        }
        for (int i = 0; i < 120; i++) {
            String predicate = predicate(random, 2);
            // A condition inside an aggregate is not pushed anywhere.
            assertThat(rows("SELECT COUNT(*), SUM(n) FROM hive.sorted t WHERE " + predicate))
                    .as(predicate)
                    .isEqualTo(rows(
                            "SELECT COUNT(CASE WHEN %1$s THEN 1 END), SUM(CASE WHEN %1$s THEN n END) FROM hive.sorted t"
                                    .formatted(predicate)));
        }
    }

    @Test
    void viewsRunWhereTheirSqlIsOurs() throws Exception {
        createView(
                "golden",
                "select `customers`.`id`, upper(`customers`.`name`) from `default`.`customers` where `customers`.`tier` = 'gold'");
        createView("halved", "select `customers`.`id` / 2, 'x' from `default`.`customers`");
        assertThat(rows("SELECT label FROM hive.golden WHERE id < 5")).containsExactly("CUSTOMER 3");
        assertThat(rows("SELECT TABLE_TYPE FROM information_schema.`TABLES` WHERE TABLE_NAME = 'golden'"))
                .containsExactly("VIEW");
        assertThat(rows("SELECT VIEW_DEFINITION FROM information_schema.VIEWS WHERE TABLE_NAME = 'golden'"))
                .singleElement()
                .asString()
                .startsWith("select");
        assertThatThrownBy(() -> rows("SELECT * FROM hive.halved"))
                .hasMessageContainingAll("default.halved", "division");
    }

    @Test
    void theMetastoresStatisticsReachThePlanner() throws Exception {
        declare(define("analyzed", Storage.TEXT, "n int", "", "numRows", "5000", "DO_NOT_UPDATE_STATS", "true"));
        LongColumnStatsData numbers = new LongColumnStatsData(500, 70);
        ColumnStatistics statistics = new ColumnStatistics(
                new ColumnStatisticsDesc(true, "default", "analyzed"),
                List.of(new ColumnStatisticsObj("n", "int", ColumnStatisticsData.longStats(numbers))));
        statistics.setEngine("hive");
        try (HiveCatalog catalog = Warehouse.catalog();
                Drillbit drillbit = Drillbit.start(Product.embeddedSettings())) {
            catalog.client().update_table_column_statistics(statistics);
            var table = lookUp(drillbit, "analyzed");
            assertThat(table.rowCount()).isEqualTo(5000);
            assertThat(table.statistics(table.columns().get(0)))
                    .extracting("distinctCount", "nullFraction")
                    .containsExactly(70.0, 0.1);
        }
    }

    @Test
    void aMetastoreThatIsDownIsNamedAndWorksWhenItIsBack() throws Exception {
        String count = "SELECT COUNT(*) FROM hive.customers";
        assertThat(rows(count)).containsExactly("1000");
        Warehouse.HIVE.metastore().close();
        try {
            assertThatThrownBy(() -> rows(count))
                    .hasMessageContainingAll(
                            "plugin hive", Warehouse.HIVE.metastore().uri());
            // One that takes connections and never answers.
            try (ServerSocket silent =
                    new ServerSocket(Warehouse.HIVE.metastore().port(), 10, InetAddress.getLoopbackAddress())) {
                assertThat(rows("SHOW DATABASES")).contains("dfs.tmp").noneMatch(name -> name.startsWith("hive"));
                silent.accept().close();
            }
        } finally {
            Warehouse.HIVE.metastore().start();
        }
        assertThat(rows(count)).containsExactly("1000");
    }

    private static String predicate(Random random, int depth) {
        if (depth > 0 && random.nextInt(3) > 0) {
            return (random.nextInt(5) == 0 ? "NOT (" : "(") + predicate(random, depth - 1)
                    + (random.nextBoolean() ? " AND " : " OR ") + predicate(random, depth - 1) + ")";
        }
        String column = List.of("n", "w", "d", "m", "t.s.x", "p").get(random.nextInt(6));
        Supplier<String> constant = () -> switch (column) {
            case "n" -> Integer.toString(random.nextInt(5) * 1000 - random.nextInt(2));
            case "w" -> "'" + WORDS.get(random.nextInt(WORDS.size())) + "'";
            case "d" -> "DATE '" + LocalDate.ofEpochDay(random.nextInt(9)) + "'";
            case "m" -> random.nextInt(4) + (random.nextBoolean() ? ".00" : ".90");
            default -> Integer.toString(random.nextInt(4));
        };
        return column
                + switch (random.nextInt(6)) {
                    case 0 -> random.nextBoolean() ? " IS NULL" : " IS NOT NULL";
                    case 1 -> " IN (" + constant.get() + ", " + constant.get() + ")";
                    default -> " " + RELATIONS.get(random.nextInt(RELATIONS.size())) + " " + constant.get();
                };
    }

    private static io.auger.sdk.table.Table lookUp(Drillbit drillbit, String name) throws IOException {
        return drillbit.services()
                .storage()
                .get("hive")
                .table(new TableRequest("someone", "default", name, Map.of(), Set.of(), Map.of()));
    }

    private static void createView(String name, String query) throws Exception {
        Table view = define(name, Storage.TEXT, "id int; label string", "");
        view.getParameters().clear();
        view.getSd().unsetLocation();
        view.setTableType("VIRTUAL_VIEW");
        view.setViewExpandedText(query);
        declare(view);
    }

    private static void add(Partition... partitions) throws Exception {
        try (HiveCatalog catalog = Warehouse.catalog()) {
            catalog.client().add_partitions(List.of(partitions));
        }
    }

    private static List<String> rows(String query) throws SQLException {
        return Sql.rows(sql, query);
    }
}
