package io.auger.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.auger.flightsql.LoopbackServer;
import io.auger.sdk.AugerException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RemoteDriverTest extends DriverTest {
    private final List<LoopbackServer> servers = new ArrayList<>();

    private LoopbackServer start(Map<String, String> settings) {
        servers.add(new LoopbackServer(state, settings));
        return servers.get(servers.size() - 1);
    }

    @Override
    String url(String more) {
        return "jdbc:drill: drillbit = " + (servers.isEmpty() ? start(Map.of()) : servers.get(0)).address() + more;
    }

    @AfterEach
    void stop() throws SQLException {
        connection.close();
        servers.forEach(LoopbackServer::close);
    }

    /** A connection that knows of two new servers. The one that it chose comes first. */
    private Connection connectToOneOfTwo(List<LoopbackServer> pair) throws SQLException {
        pair.addAll(List.of(start(Map.of()), start(Map.of())));
        Connection chosen = DriverManager.getConnection("jdbc:drill:drillbit="
                + pair.get(0).address() + ", " + pair.get(1).address() + ";schema=dfs.tmp");
        pair.sort((a, b) -> b.server.sessionCount() - a.server.sessionCount());
        return chosen;
    }

    @Test
    void movesWithItsSettingsFromADrainingDrillbitAndFinishesItsRows() throws Exception {
        List<LoopbackServer> pair = new ArrayList<>();
        try (Connection moving = connectToOneOfTwo(pair)) {
            moving.createStatement().execute("USE sys");
            moving.createStatement().execute("SET `planner.parser.quoting_identifiers` = '\"'");
            ResultSet begun = moving.createStatement().executeQuery(LoopbackServer.rows(1000, 2000));
            pair.get(0).server.drain();
            assertThat(column(moving.createStatement().executeQuery("SELECT COUNT(*) AS \"n\" FROM version"), "n"))
                    .containsExactly("1");
            assertThat(pair.get(1).server.sessionCount()).isOne();
            assertThat(pair.get(0).server.hasRunningQueries()).isTrue();
            assertThat(column(begun, "s")).hasSize(2_000_000);
            pair.get(0).awaitNothingLeft();
        }
    }

    @Test
    void runsAReadAgainWhenItsDrillbitDies() throws Exception {
        List<LoopbackServer> pair = new ArrayList<>();
        try (Connection moving = connectToOneOfTwo(pair)) {
            pair.get(0).close();
            assertThat(column(moving.createStatement().executeQuery("SELECT CURRENT_SCHEMA AS s"), "s"))
                    .containsExactly("dfs.tmp");
        }
    }

    @Test
    void saysOnceThatTemporaryTablesWereLeftBehind() throws Exception {
        List<LoopbackServer> pair = new ArrayList<>();
        try (Connection moving = connectToOneOfTwo(pair)) {
            moving.createStatement().execute("SET `store.format` = 'json'");
            moving.createStatement().execute("CREATE TEMPORARY TABLE t AS SELECT 1 AS n");
            pair.get(0).server.drain();
            assertThatThrownBy(() -> moving.createStatement().execute("SELECT * FROM t"))
                    .hasMessageContaining("temporary tables");
            assertThat(moving.isValid(0)).isTrue();
        }
    }

    @Test
    void neverRunsAWriteAgain() throws Exception {
        List<LoopbackServer> pair = new ArrayList<>();
        try (Connection moving = connectToOneOfTwo(pair)) {
            moving.createStatement().execute("SET `store.format` = 'json'");
            LoopbackServer.await(() -> !pair.get(0).server.hasRunningQueries());
            FutureTask<Boolean> write =
                    new FutureTask<>(() -> moving.createStatement().execute("CREATE TEMPORARY TABLE t AS " + ENDLESS));
            new Thread(write).start();
            LoopbackServer.await(pair.get(0).server::hasRunningQueries);
            pair.get(0).close();
            assertThatThrownBy(write::get).hasMessageContaining("may have taken effect");
            assertThat(pair.get(1).server.sessionCount()).isZero();
            assertThat(moving.isValid(0)).isTrue();
        }
    }

    @Test
    void neverPassesPartOfAResultForTheWhole() throws Exception {
        ResultSet begun = statement.executeQuery(LoopbackServer.rows(20_000, 20_000));
        servers.get(0).close();
        assertThatThrownBy(() -> column(begun, "s")).hasMessageContaining("not complete");
    }

    @Test
    void aStalledClientLosesItsQueryAndIsTold() throws Exception {
        LoopbackServer impatient = start(Map.of("auger.client.stall_timeout_ms", "200"));
        try (Connection slow = DriverManager.getConnection("jdbc:drill:drillbit=" + impatient.address())) {
            ResultSet begun = slow.createStatement().executeQuery(LoopbackServer.rows(20_000, 20_000));
            LoopbackServer.await(() -> !impatient.server.hasRunningQueries());
            assertThatThrownBy(() -> column(begun, "s")).hasMessageContaining("left unread");
        }
        impatient.awaitNothingLeft();
    }

    @Test
    void triesTheNextDrillbitAndNamesThoseThatFail() throws Exception {
        LoopbackServer draining = start(Map.of());
        draining.server.drain();
        for (int i = 0; i < 8; i++) {
            try (Connection opened = DriverManager.getConnection(url("," + draining.address()))) {
                assertThat(opened.isValid(0)).isTrue();
            }
        }
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:drill:drillbit=" + draining.address()))
                .hasMessageContainingAll(draining.address(), "is stopping");
        assertThatThrownBy(() -> DriverManager.getConnection("jdbc:drill:drillbit=a:b"))
                .hasMessageContaining("'a:b'");
        assertThatThrownBy(() -> DriverManager.getConnection(url(";tries=0"))).hasMessageContaining("tries");
        assertThatThrownBy(() -> DriverManager.getConnection(url(";enableTLS=true")))
                .hasMessageContaining("enableTLS");
    }

    @Test
    void logsInWithThePassword() throws Exception {
        LoopbackServer guarded = new LoopbackServer(state, Map.of(), caller -> {
            if (!caller.password().equals("sé:same")) {
                throw new AugerException("Say the word");
            }
            return caller.user();
        });
        servers.add(guarded);
        String url = "jdbc:drill:drillbit=" + guarded.address();
        assertThatThrownBy(() -> DriverManager.getConnection(url, "ann", "barley"))
                .hasMessageContaining("Say the word");
        try (Connection admitted = DriverManager.getConnection(url, "ann", "sé:same")) {
            assertThat(column(admitted.createStatement().executeQuery("SELECT SESSION_USER AS u"), "u"))
                    .containsExactly("ann");
        }
    }
}
