package io.auger.flightsql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Arrow's own Flight SQL JDBC driver. */
class StockDriverTest {
    private static LoopbackServer loopback;
    private Connection connection;
    private Statement statement;

    @BeforeAll
    static void start(@TempDir Path state) {
        loopback = new LoopbackServer(state, Map.of());
    }

    @AfterAll
    static void stop() {
        loopback.close();
    }

    @BeforeEach
    void connect() throws SQLException {
        connection = connectWith("");
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws Exception {
        // This driver reports a leak if a result is still open when its connection closes.
        statement.close();
        connection.close();
        loopback.awaitNothingLeft();
    }

    private static Connection connectWith(String more) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:arrow-flight-sql://" + loopback.address() + "/?useEncryption=false" + more);
    }

    private static List<String> column(ResultSet rows, int column) throws SQLException {
        List<String> values = new ArrayList<>();
        try (rows) {
            while (rows.next()) {
                values.add(rows.getString(column));
            }
        }
        return values;
    }

    @Test
    void readsEachType() throws SQLException {
        try (ResultSet row = statement.executeQuery("SELECT 1, 1.50, 'é', DATE '2024-02-29', TIME '01:02:03',"
                + " TIMESTAMP '2024-02-29 01:02:03.5', ARRAY[1, 2], INTERVAL '90' MINUTE, NULL, true")) {
            assertThat(row.next()).isTrue();
            assertThat(row.getObject(1)).isEqualTo(1);
            assertThat(row.getObject(2)).isEqualTo(new BigDecimal("1.50"));
            assertThat(row.getMetaData().getScale(2)).isEqualTo(2);
            List<String> texts = new ArrayList<>();
            for (int i = 3; i <= 10; i++) {
                texts.add(row.getString(i));
            }
            assertThat(texts)
                    .containsExactly(
                            "é", "2024-02-29", "01:02:03", "2024-02-29 01:02:03.5", "[1,2]", "PT1H30M", null, "true");
        }
        assertThatThrownBy(() -> statement.executeQuery("SELECT nope FROM sys.version"))
                .hasMessageContaining("nope");
        assertThatThrownBy(() -> statement.executeQuery("SELECT 1 / 0").next()).hasStackTraceContaining("zero");
    }

    @Test
    void keepsItsSession() throws SQLException {
        statement.execute("USE sys");
        assertThat(column(statement.executeQuery("SHOW TABLES"), 2)).contains("version");
        try (Connection other = connectWith("&user=ann&password=x&schema=dfs.tmp")) {
            assertThat(column(other.createStatement().executeQuery("SELECT SESSION_USER || CURRENT_SCHEMA"), 1))
                    .containsExactly("anndfs.tmp");
        }
    }

    @Test
    void bindsParametersAndCountsWrites() throws SQLException {
        statement.execute("SET `store.format` = 'json'");
        try (PreparedStatement create = connection.prepareStatement(
                "CREATE TEMPORARY TABLE t AS SELECT n FROM (VALUES 1, 2, 3) AS v(n) WHERE n >= ?")) {
            create.setInt(1, 2);
            assertThat(create.executeUpdate()).isEqualTo(2);
        }
        try (PreparedStatement query = connection.prepareStatement("SELECT ? || n FROM t WHERE n = ?")) {
            query.setString(1, "n=");
            query.setLong(2, 3);
            assertThat(column(query.executeQuery(), 1)).containsExactly("n=3");
        }
    }

    @Test
    void listsTheCatalog() throws Exception {
        DatabaseMetaData catalog = connection.getMetaData();
        assertThat(catalog.getDatabaseProductName()).isEqualTo("Auger");
        assertThat(column(catalog.getCatalogs(), 1)).containsExactly("DRILL");
        assertThat(column(catalog.getSchemas(), 1)).contains("dfs.tmp", "sys");
        assertThat(column(catalog.getTableTypes(), 1)).contains("VIEW");
        assertThat(column(catalog.getTables(null, "sys", "vers%", new String[] {"SYSTEM TABLE"}), 3))
                .containsExactly("version");
        assertThat(column(catalog.getColumns(null, "sys", "version", null), 4)).contains("version");
        assertThat(column(catalog.getPrimaryKeys(null, "sys", "version"), 1)).isEmpty();
        assertThat(column(catalog.getImportedKeys(null, "sys", "version"), 1)).isEmpty();
        for (Method question : DatabaseMetaData.class.getMethods()) {
            if (question.getParameterCount() == 0 && question.getReturnType().isPrimitive()) {
                assertThat(question.invoke(catalog)).as(question.getName()).isNotNull();
            }
        }
    }

    @Test
    void cancels() throws Exception {
        ResultSet rows = statement.executeQuery(LoopbackServer.rows(20_000, 20_000));
        assertThat(rows.next()).isTrue();
        assertThat(loopback.server.hasRunningQueries()).isTrue();
        statement.cancel();
        LoopbackServer.await(() -> !loopback.server.hasRunningQueries());
    }
}
