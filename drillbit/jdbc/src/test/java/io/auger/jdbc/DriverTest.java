package io.auger.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DriverTest {
    /** Far too many rows to count. */
    private static final String ENDLESS = "WITH t AS (SELECT FLATTEN(SPLIT(REPEAT('a,', 20000), ',')) AS s)"
            + " SELECT COUNT(*) FROM t a, t b, t c WHERE a.s || b.s <> c.s";

    @TempDir
    Path state;

    private Connection connection;
    private Statement statement;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection(url(";schema=dfs.tmp"));
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    private String url(String more) {
        return "jdbc:drill:zk=local;drill.exec.sys.store.provider.local.path=" + state + more;
    }

    private ResultSet firstRow(String sql) throws SQLException {
        ResultSet rows = statement.executeQuery(sql);
        assertThat(rows.next()).isTrue();
        return rows;
    }

    private static List<String> column(ResultSet rows, String label) throws SQLException {
        List<String> values = new ArrayList<>();
        try (rows) {
            while (rows.next()) {
                values.add(rows.getString(label));
            }
        }
        return values;
    }

    @Test
    void givesValuesAsTheirJavaTypes() throws SQLException {
        ResultSet row = firstRow(
                "SELECT 1 AS n, 3000000000, 1.50, 1e0, CAST(0.1 AS FLOAT), 'é', X'00ff', true, ARRAY[1, 2], CAST(NULL AS INT)");
        List<Object> values = new ArrayList<>();
        for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
            values.add(row.getObject(i));
        }
        assertThat(values)
                .containsExactly(
                        1,
                        3_000_000_000L,
                        new BigDecimal("1.50"),
                        1.0,
                        0.1f,
                        "é",
                        new byte[] {0, -1},
                        true,
                        List.of(1, 2),
                        null);
        assertThat(values.get(8)).hasToString("[1,2]");
        assertThat(row.getInt(10)).isZero();
        assertThat(row.wasNull()).isTrue();
        assertThat(row.getObject("N", Long.class)).isEqualTo(1L);
        assertThat(row.getMetaData().getColumnType(3)).isEqualTo(Types.DECIMAL);
        assertThatThrownBy(() -> row.getInt(2)).hasMessageContaining("3000000000");
        assertThatThrownBy(() -> row.getDouble(6)).hasMessageContaining("é");
        assertThatThrownBy(() -> row.getObject(11)).hasMessageContaining("no column 11");
    }

    @Test
    void keepsTheWallClockInAnyZone() throws SQLException {
        TimeZone original = TimeZone.getDefault();
        try {
            for (String zone : List.of("UTC", "America/New_York", "Asia/Kathmandu")) {
                TimeZone.setDefault(TimeZone.getTimeZone(zone));
                ResultSet row = firstRow(
                        "SELECT DATE '1500-03-01', DATE '2024-03-10', TIME '02:30:00.125', TIMESTAMP '2024-03-10 02:30:00',"
                                + " TIMESTAMP '1969-12-31 23:59:59.00012'");
                List<String> expected = List.of(
                        "1500-03-01",
                        "2024-03-10",
                        "02:30:00.125",
                        "2024-03-10 02:30:00.0",
                        "1969-12-31 23:59:59.00012");
                for (int i = 1; i <= expected.size(); i++) {
                    assertThat(row.getString(i)).isEqualTo(expected.get(i - 1));
                    assertThat(row.getObject(i)).hasToString(expected.get(i - 1));
                }
                assertThat(row.getTimestamp(4, Calendar.getInstance(TimeZone.getTimeZone("UTC")))
                                .toInstant())
                        .hasToString("2024-03-10T02:30:00Z");
            }
        } finally {
            TimeZone.setDefault(original);
        }
    }

    @Test
    void readsAcrossBatchesUpToTheLimit() throws SQLException {
        String sql = "SELECT FLATTEN(SPLIT(REPEAT('a,', 20000), ',')) AS s";
        assertThat(column(statement.executeQuery(sql), "s")).hasSize(20_001);
        statement.setMaxRows(3);
        assertThat(column(statement.executeQuery(sql), "s")).containsExactly("a", "a", "a");
    }

    @Test
    void stopsAtTheTimeout() throws SQLException {
        statement.setQueryTimeout(1);
        assertThatThrownBy(() -> statement.execute(ENDLESS)).isInstanceOf(SQLTimeoutException.class);
    }

    @Test
    void cancelsFromAnotherThreadAndCarriesOn() throws SQLException {
        connection.unwrap(AugerConnection.class).listen(new WaitListener() {
            @Override
            public void waiting(long startNanos, DoubleSupplier progress) {
                new Thread(((AugerStatement) statement)::cancel).start();
            }
        });
        assertThatThrownBy(() -> statement.execute(ENDLESS)).hasMessage("The query was cancelled");
        connection.unwrap(AugerConnection.class).listen(new WaitListener() {});
        assertThat(column(connection.createStatement().executeQuery("SELECT 'on' AS s"), "s"))
                .containsExactly("on");
    }

    @Test
    void sessionsAreSeparateAndOutliveEachOther() throws SQLException {
        try (Connection other = DriverManager.getConnection(url(""))) {
            assertThat(other.getSchema()).isNull();
            other.createStatement().execute("SET `planner.parser.quoting_identifiers` = '\"'");
            assertThat(other.getMetaData().getIdentifierQuoteString()).isEqualTo("\"");
            other.setSchema("dfs.root");
            assertThat(other.getSchema()).isEqualTo("dfs.root");
        }
        assertThat(connection.getSchema()).isEqualTo("dfs.tmp");
        try (PreparedStatement prepared = connection.prepareStatement("SELECT 'a' AS `s`")) {
            assertThat(column(prepared.executeQuery(), "s")).containsExactly("a");
        }
    }

    @Test
    void reportsMistakes() throws SQLException {
        assertThatThrownBy(() -> statement.execute("SELECT 1 / 0"))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("zero");
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:drill:")).hasMessageContaining("zk=local");
        ResultSet open = firstRow("SELECT 1");
        connection.close();
        assertThatThrownBy(open::next).hasMessageContaining("closed");
    }
}
