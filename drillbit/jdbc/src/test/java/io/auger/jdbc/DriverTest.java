package io.auger.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.ParameterMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.sql.Time;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.Duration;
import java.time.Period;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Calendar;
import java.util.List;
import java.util.TimeZone;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The driver with the engine embedded. {@link RemoteDriverTest} runs the same tests over the network. */
class DriverTest {
    /** Far too many rows to count. */
    static final String ENDLESS = "WITH t AS (SELECT FLATTEN(SPLIT(REPEAT('a,', 20000), ',')) AS s)"
            + " SELECT COUNT(*) FROM t a, t b, t c WHERE a.s || b.s <> c.s";

    @TempDir
    Path state;

    Connection connection;
    Statement statement;

    @BeforeEach
    void connect() throws SQLException {
        connection = DriverManager.getConnection(url(";schema=dfs.tmp"));
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    String url(String more) {
        return "jdbc:drill:zk=local;drill.exec.sys.store.provider.local.path=" + state + more;
    }

    private ResultSet firstRow(String sql) throws SQLException {
        ResultSet rows = statement.executeQuery(sql);
        assertThat(rows.next()).isTrue();
        return rows;
    }

    static List<String> column(ResultSet rows, String label) throws SQLException {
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
    void givesBackEachKindOfParameter() throws SQLException {
        PreparedStatement echo = connection.prepareStatement("SELECT ? AS v -- and not this ?");
        for (Object value : Arrays.asList(
                "it's ? -- é",
                7,
                Long.MIN_VALUE,
                0.1f,
                Double.NaN,
                true,
                null,
                new BigDecimal("-12345678901234567890123.045"),
                new BigDecimal("0.001"),
                new byte[] {0, -1},
                Date.valueOf("1999-12-31"),
                Time.valueOf("23:59:58"),
                Timestamp.valueOf("1969-12-31 23:59:59.000012"),
                Duration.ofMillis(-1500),
                Period.of(1, 2, 0))) {
            echo.setObject(1, value);
            ResultSet row = echo.executeQuery();
            assertThat(row.next()).isTrue();
            assertThat(row.getObject(1)).isEqualTo(value);
        }
        echo.setTimestamp(1, new Timestamp(0), Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo")));
        assertThat(column(echo.executeQuery(), "v")).containsExactly("1970-01-01 09:00:00.0");
        echo.setObject(1, "1e2", Types.INTEGER);
        assertThat(column(echo.executeQuery(), "v")).containsExactly("100");
    }

    @Test
    void bindsParametersWhereverAValueMayStand() throws SQLException {
        PreparedStatement query = connection.prepareStatement(
                "WITH t AS (SELECT * FROM (VALUES (1, 'a'), (2, 'b'), (3, 'c'), (4, 'd')) AS v(n, s) WHERE n > ?)"
                        + " SELECT s || ? AS s FROM t WHERE s IN (?, 'c', 'd') AND n BETWEEN 0 AND ? ORDER BY n LIMIT ?");
        assertThat(query.getMetaData().getColumnLabel(1)).isEqualTo("s");
        ParameterMetaData expected = query.getParameterMetaData();
        List<Integer> types = new ArrayList<>();
        for (int i = 1; i <= expected.getParameterCount(); i++) {
            types.add(expected.getParameterType(i));
        }
        assertThat(types).containsExactly(Types.INTEGER, Types.VARCHAR, Types.VARCHAR, Types.INTEGER, Types.INTEGER);
        query.setInt(1, 1);
        query.setString(2, "!");
        query.setString(3, "b");
        query.setLong(4, 9);
        assertThatThrownBy(query::execute).hasMessage("Parameter 5 has no value");
        query.setInt(5, 2);
        assertThat(column(query.executeQuery(), "s")).containsExactly("b!", "c!");
        query.setString(3, "' OR ''='");
        assertThat(column(query.executeQuery(), "s")).containsExactly("c!", "d!");
        query.setInt(5, -1);
        assertThatThrownBy(query::execute).hasMessageContaining("whole number");
        query.setInt(6, 0);
        assertThatThrownBy(query::execute).hasMessageContaining("no parameter 6");
        assertThatThrownBy(() -> statement.execute("CREATE VIEW v AS SELECT ? AS n"))
                .hasMessageContaining("view cannot");
    }

    @Test
    void writesOnlyWhenAPreparedStatementIsRun() throws SQLException {
        statement.execute("SET `store.format` = 'json'");
        PreparedStatement create = connection.prepareStatement("CREATE TEMPORARY TABLE made AS SELECT ? AS s");
        assertThat(create.getMetaData()).isNull();
        assertThat(create.getParameterMetaData().getParameterCount()).isOne();
        create.setString(1, "once");
        assertThat(create.executeUpdate()).isOne();
        assertThat(column(statement.executeQuery("SELECT s FROM made"), "s")).containsExactly("once");
    }

    @Test
    void answersTheCatalogQuestionsOfTools() throws Exception {
        DatabaseMetaData catalog = connection.getMetaData();
        assertThat(column(catalog.getSchemas(null, "dfs.t%"), "TABLE_SCHEM")).containsExactly("dfs.tmp");
        assertThat(column(catalog.getTables(null, "sys", "version", null), "TABLE_TYPE"))
                .containsExactly("SYSTEM TABLE");
        assertThat(column(catalog.getColumns(null, "sys", "version", "v%"), "DATA_TYPE"))
                .containsExactly("" + Types.VARCHAR);
        assertThat(column(catalog.getTypeInfo(), "CREATE_PARAMS")).contains("precision,scale");
        for (Method method : DatabaseMetaData.class.getMethods()) {
            if (method.getReturnType() == ResultSet.class && !method.getName().equals("getAttributes")) {
                Object[] arguments = Arrays.stream(method.getParameterTypes())
                        .map(type -> type == int.class
                                ? (Object) 0
                                : type == boolean.class ? (Object) false : type == String.class ? "none" : null)
                        .toArray();
                try (ResultSet rows = (ResultSet) method.invoke(catalog, arguments)) {
                    assertThat(rows.getMetaData().getColumnCount())
                            .as(method.getName())
                            .isPositive();
                }
            }
        }
        assertThat(connection.isValid(0)).isTrue();
    }

    @Test
    void reportsMistakes() throws SQLException {
        assertThatThrownBy(() -> statement.execute("SELECT 1 / 0"))
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("zero");
        assertThatThrownBy(() -> DriverManager.getConnection(url(";schema=nowhere")))
                .hasMessageContaining("nowhere");
        ResultSet open = firstRow("SELECT 1");
        connection.close();
        assertThatThrownBy(open::next).hasMessageContaining("closed");
    }
}
