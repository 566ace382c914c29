package io.auger.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.sandbox.HBaseService;
import io.auger.sandbox.Node;
import io.auger.sandbox.ZooKeeperService;
import io.auger.sdk.testkit.PluginKit;
import io.auger.server.Drillbit;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hbase.NamespaceDescriptor;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.Admin;
import org.apache.hadoop.hbase.client.Put;
import org.apache.hadoop.hbase.client.Table;
import org.apache.hadoop.hbase.util.Bytes;
import org.apache.hadoop.hbase.util.Order;
import org.apache.hadoop.hbase.util.OrderedBytes;
import org.apache.hadoop.hbase.util.SimplePositionedMutableByteRange;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The HBase plugin, against region servers on three hosts. */
@Timeout(300)
class HBaseIT {
    private static final byte[] F = Bytes.toBytes("f");
    private static final byte[] G = Bytes.toBytes("g");
    private static final List<String> WORDS = List.of("a", "ab", "abc", "abd", "b", "ba", "c", "é", "éa", "z", "日本");
    private static final List<String> RELATIONS = List.of("=", "<>", "<", "<=", ">", ">=");

    private static HBaseService hbase;
    private static Connection sql;

    @BeforeAll
    static void start() throws Exception {
        hbase = Product.SANDBOX.add("hbase", HBaseService.class);
        sql = Product.embedded();
        try (Table words = hbase.create("words", List.of("f", "g"), Bytes.toBytes("abd"), Bytes.toBytes("c"))) {
            for (int i = 0; i < WORDS.size(); i++) {
                Put put = new Put(Bytes.toBytes(WORDS.get(i)));
                words.put(
                        i % 3 == 0
                                ? put.addColumn(G, F, F)
                                : put.addColumn(F, Bytes.toBytes("a"), F)
                                        .addColumn(F, Bytes.toBytes("n" + i % 3), Bytes.toBytes(i)));
            }
        }
    }

    @AfterAll
    static void stop() throws SQLException {
        sql.close();
    }

    @Test
    void theShippedClientReadsTheSampleTable() throws Exception {
        String query =
                "SELECT CAST(c.account.name AS VARCHAR), CONVERT_FROM(c.address.state, 'UTF8') FROM hbase.customers c WHERE row_key = '42'";
        assertThat(Product.run(Map.of(), "drill-embedded", "--outputformat=csv", "-e", query)
                        .output())
                .contains("'Customer 42','TX'");
    }

    @Test
    void rowsWithoutTheWantedCellsAreRowsOfNulls() throws SQLException {
        assertThat(Sql.rows(sql, "SELECT COUNT(*), COUNT(w.f.n1), COUNT(w.f.absent) FROM hbase.words w"))
                .containsExactly("11|4|0");
        assertThat(Sql.rows(sql, "SELECT COUNT(w.f.n1), COUNT(w.f.N1) FROM hbase.words w"))
                .containsExactly("4|0");
        assertThat(Sql.rows(sql, "SELECT CAST(row_key AS VARCHAR), MAP_KEYS(f) FROM hbase.words LIMIT 2"))
                .containsExactly("a|[]", "ab|[\"a\",\"n1\"]");
    }

    @Test
    void namespacesAreSchemasAndBinaryQualifiersHaveNames() throws Exception {
        try (Admin admin = hbase.connection().getAdmin()) {
            admin.createNamespace(NamespaceDescriptor.create("Sales").build());
        }
        try (Table table = hbase.create("Sales:t", List.of("f"))) {
            table.put(new Put(F).addColumn(F, new byte[] {(byte) 0xFF, 'x'}, G));
        }
        assertThat(Sql.rows(sql, "SHOW TABLES IN hbase.sales"))
                .singleElement()
                .asString()
                .endsWith("|t");
        assertThat(Sql.rows(sql, "SELECT MAP_KEYS(f)[0] FROM hbase.sales.t")).containsExactly("\\xFFx");
        assertThat(Sql.rows(sql, "SELECT CAST(f['\\xFFx'] AS VARCHAR) FROM hbase.`Sales:t`"))
                .containsExactly("g");
    }

    @Test
    void passesThePluginKit() throws IOException {
        try (Drillbit drillbit = Drillbit.start(Product.embeddedSettings())) {
            assertThat(new PluginKit(() -> drillbit.services().storage().get("hbase"), "default", "words")
                            .check(WORDS.size()))
                    .hasSize(WORDS.size());
        }
    }

    @Test
    void pushDownChangesNoAnswerOnTextKeys() throws SQLException {
        List<String> operands = List.of(
                "row_key", "CAST(row_key AS VARCHAR)", "CAST(row_key AS VARCHAR(2))", "CONVERT_FROM(row_key, 'UTF8')");
        List<String> texts = Stream.concat(WORDS.stream(), Stream.of("", "aa", "abcd", "zz"))
                .map(word -> "'" + word + "'")
                .toList();
        Random random = new Random(1);
        comparePushDown("words", random, () -> switch (random.nextInt(6)) {
            case 0 -> among(operands, random) + " LIKE " + among(texts, random) + " || '%'";
            case 1 ->
                test(
                        "BYTE_SUBSTR(row_key, " + (1 + random.nextInt(5) / 4) + ", " + random.nextInt(4) + ")",
                        texts.stream()
                                .map(text -> "CONVERT_TO(" + text + ", 'UTF8')")
                                .toList(),
                        random);
            case 2 ->
                among(List.of("t.f.n1 IS NULL", "t.f.n2 IS NOT NULL", "CONVERT_FROM(t.f.n1, 'INT_BE') > 3"), random);
            default -> test(among(operands, random), texts, random);
        });
    }

    @Test
    void pushDownChangesNoAnswerOnNumberKeys() throws Exception {
        List<Long> numbers =
                List.of((long) Integer.MIN_VALUE, -256L, -2L, -1L, 0L, 1L, 2L, 255L, 256L, (long) Integer.MAX_VALUE);
        Map<String, Function<Long, byte[]>> encodings = new TreeMap<>(Map.of(
                "INT_BE", n -> Bytes.toBytes(n.intValue()),
                "INT", n -> Bytes.toBytes(Integer.reverseBytes(n.intValue())),
                "BIGINT_OB", n -> ordered(9, range -> OrderedBytes.encodeInt64(range, n, Order.ASCENDING)),
                "INT_OBD", n -> ordered(5, range -> OrderedBytes.encodeInt32(range, n.intValue(), Order.DESCENDING)),
                "DOUBLE_OB",
                        n -> ordered(
                                9,
                                range -> OrderedBytes.encodeFloat64(
                                        range, n == 2 ? -0.0 : n == 255 ? Double.NaN : n, Order.ASCENDING))));
        Random random = new Random(2);
        for (String encoding : encodings.keySet()) {
            try (Table table = hbase.create(encoding, List.of("f"))) {
                table.put(numbers.stream()
                        .map(n ->
                                new Put(Bytes.add(encodings.get(encoding).apply(n), F)).addColumn(F, F, new byte[600]))
                        .toList());
            }
            String key = "CONVERT_FROM(BYTE_SUBSTR(row_key, 1, "
                    + encodings.get(encoding).apply(0L).length + "), '" + encoding + "')";
            List<String> constants = Stream.concat(numbers.stream(), Stream.of(3L, 1L << 40))
                    .map(String::valueOf)
                    .toList();
            comparePushDown(encoding, random, () -> test(key, constants, random));
            assertThat(kibibytesRead("SELECT * FROM hbase.`" + encoding + "` WHERE " + key + " = 256"))
                    .isEqualTo(1);
        }
    }

    @Test
    void aKeyOrAJoinReadsOnlyItsRows() throws Exception {
        fill("many", 20_000);
        assertThat(kibibytesRead("SELECT * FROM hbase.many")).isGreaterThan(1000);
        assertThat(kibibytesRead("SELECT * FROM hbase.many WHERE row_key = '10007'"))
                .isEqualTo(1);
        assertThat(
                        kibibytesRead(
                                "SELECT m.f.f FROM hbase.many m JOIN (VALUES '10007', '29999') v(id) ON CONVERT_FROM(m.row_key, 'UTF8') = v.id"))
                .isEqualTo(1);
    }

    @Test
    void aRegionThatSplitsAndMovesMidScanLosesAndRepeatsNothing() throws Exception {
        // More than the result's buffer holds, so that the scan has to wait for its reader.
        int count = 60_000;
        fill("moving", count);
        try (Statement statement = sql.createStatement();
                ResultSet rows = statement.executeQuery(
                        "SELECT CAST(row_key AS VARCHAR), REPEAT(CAST(m.f.f AS VARCHAR), 20) FROM hbase.moving m");
                Admin admin = hbase.connection().getAdmin()) {
            assertThat(rows.next()).isTrue();
            admin.split(TableName.valueOf("moving"), Bytes.toBytes("60000"));
            while (admin.getRegions(TableName.valueOf("moving")).size() < 2
                    || !admin.getClusterMetrics().getRegionStatesInTransition().isEmpty()) {
                Thread.sleep(20);
            }
            hbase.move("moving", Node.ALL.get(1));
            hbase.move("moving", Node.ALL.get(2));
            int next = 10_001;
            while (rows.next()) {
                assertThat(rows.getString(1)).isEqualTo("" + next++);
            }
            assertThat(next).isEqualTo(10_000 + count);
        }
    }

    @Test
    void anOutageIsNamedAndPassedOver() throws Exception {
        ZooKeeperService zooKeeper = Product.SANDBOX.service(ZooKeeperService.class);
        sql.close();
        zooKeeper.close();
        try {
            sql = Product.embedded();
            assertThatThrownBy(() -> Sql.rows(sql, "SELECT * FROM hbase.words"))
                    .hasMessageContaining("HBase at " + zooKeeper.connectString());
            assertThat(Sql.rows(sql, "SHOW DATABASES")).contains("dfs.tmp");
        } finally {
            zooKeeper.restart();
        }
        assertThat(Sql.rows(sql, "SELECT COUNT(*) FROM hbase.words")).containsExactly("" + WORDS.size());
    }

    private static void fill(String name, int count) throws IOException {
        try (Table table = hbase.create(name, List.of("f"))) {
            table.put(IntStream.range(10_000, 10_000 + count)
                    .mapToObj(id -> new Put(Bytes.toBytes("" + id))
                            .addColumn(F, F, "value ".repeat(10).getBytes(UTF_8)))
                    .toList());
        }
    }

    private static void comparePushDown(String table, Random random, Supplier<String> tests) throws SQLException {
        for (int i = 0; i < (table.equals("words") ? 200 : 40); i++) {
            String condition = random.nextBoolean()
                    ? tests.get()
                    : tests.get() + among(List.of(" AND ", " OR "), random) + tests.get();
            String query = "SELECT STRING_BINARY(row_key), t.f.n2 FROM hbase.`" + table + "` t WHERE " + condition;
            Sql.rows(sql, "SET auger.push_down = false");
            List<String> expected = Sql.rows(sql, query);
            Sql.rows(sql, "SET auger.push_down = true");
            assertThat(Sql.rows(sql, query)).as(query).isEqualTo(expected);
        }
    }

    private static String test(String operand, List<String> constants, Random random) {
        return random.nextInt(4) == 0
                ? operand + " IN (" + among(constants, random) + ", " + among(constants, random) + ")"
                : operand + " " + among(RELATIONS, random) + " " + among(constants, random);
    }

    private static String among(List<String> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static byte[] ordered(int length, Consumer<SimplePositionedMutableByteRange> encoder) {
        SimplePositionedMutableByteRange range = new SimplePositionedMutableByteRange(length);
        encoder.accept(range);
        return range.getBytes();
    }

    private static int kibibytesRead(String query) throws SQLException {
        String profile = Sql.rows(sql, "EXPLAIN ANALYZE " + query).get(0);
        Matcher read = Pattern.compile("Scan hbase.*remotely=(\\d+) KiB").matcher(profile);
        assertThat(read.find()).as(profile).isTrue();
        return Integer.parseInt(read.group(1));
    }
}
