package io.auger.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.auger.arrow.ArrowStreams;
import io.auger.arrow.BatchDecoder;
import io.auger.sdk.column.LongColumn;
import io.auger.server.admission.Admission;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The calls of sqlalchemy-drill, pydrill and sergeant, and what each relies on in the replies. */
@Timeout(60)
class RestClientsTest {
    private static final String FAILS_LATE =
            "SELECT 1 / (a.employee_id + b.employee_id - 2312) AS n, a.full_name FROM (SELECT * FROM cp.`employee.json` ORDER BY employee_id) a, cp.`employee.json` b";

    @TempDir
    Path root;

    private Site site;

    @BeforeEach
    void start() throws IOException {
        site = new Site(root);
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void sqlalchemyConnectsAndReflects() throws Exception {
        String cookie = site.logIn("someone", "");
        assertThat((String) site.rows("select min(version) version from sys.drillbits")
                        .get(0)
                        .get("version"))
                .isGreaterThan("1.19");
        assertThat(site.rows("show schemas")).contains(Map.of("SCHEMA_NAME", "dfs.tmp"));
        site.rows("USE dfs.tmp", "Cookie", cookie);
        site.rows("CREATE VIEW v AS SELECT 1 AS a", "Cookie", cookie);
        assertThat(site.query("SELECT * FROM v").body()).contains("not found");
        assertThat(site.rows("SHOW FILES FROM dfs.tmp").get(0)).containsEntry("name", "v.view.drill");
        assertThat(site.rows("SELECT `TABLE_NAME` FROM INFORMATION_SCHEMA.views WHERE table_schema = 'dfs.tmp'"))
                .hasSize(1);
        assertThat(site.rows("SELECT `TYPE` FROM INFORMATION_SCHEMA.`SCHEMATA` WHERE SCHEMA_NAME LIKE '%dfs.tmp%'"))
                .containsExactly(Map.of("TYPE", "file"));
        assertThat(site.rows("DESCRIBE dfs.tmp.v").get(0).values()).startsWith("a", "INTEGER");
        assertThat(site.rows("SELECT `**` FROM dfs.tmp.v LIMIT 1")).hasSize(1);
    }

    @Test
    void sqlalchemyParsesTheStreamInOrder() throws Exception {
        String reply = site.send("POST", "/query.json", """
                {"queryType": "SQL", "userName": null, "autoLimit": "5", "defaultSchema": "cp", "query": "SELECT DATE '1970-01-02' d, \
                TIME '00:00:01' t, TIMESTAMP '1970-01-01 00:00:02' ts, 1.50 n, CAST(NULL AS VARCHAR(3)) s, ARRAY[SQRT(-1)] a FROM `employee.json`"}""").body();
        assertThat(Site.object(reply).keySet())
                .containsExactly("queryId", "columns", "metadata", "attemptedAutoLimit", "rows", "queryState");
        assertThat(reply)
                .contains("[\"DATE\",\"TIME\",\"TIMESTAMP\",\"VARDECIMAL(3, 2)\",\"VARCHAR(3)\",\"LIST\"]")
                .contains("{\"d\":86400000,\"t\":1000,\"ts\":2000,\"n\":1.50,\"s\":null,\"a\":[\"NaN\"]}");
        assertThat((List<?>) Site.object(reply).get("rows")).hasSize(5);
    }

    @Test
    void aFailureAlwaysHasItsMessage() throws Exception {
        HttpResponse<String> early = site.query("SELECT nothing FROM cp.`employee.json`");
        assertThat(early.statusCode()).isEqualTo(400);
        assertThat(Site.object(early.body()))
                .containsEntry("queryState", "FAILED")
                .extractingByKey("errorMessage")
                .asString()
                .contains("nothing");
        assertThat(site.query(FAILS_LATE).body())
                .startsWith("{\"queryId\"")
                .containsPattern("\"errorMessage\":\"[^\"]*zero[^\"]*\",\\s*\"queryState\":\"FAILED\"}\\s*$");
        assertThatThrownBy(() -> site.send("POST", "/query.csv", Map.of("query", FAILS_LATE)))
                .isInstanceOf(IOException.class);
    }

    @Test
    void pydrillAndSergeantReadTheServer() throws Exception {
        assertThat(site.send("HEAD", "/", null).statusCode()).isEqualTo(200);
        assertThat(site.get("/status")).contains("<title>");
        assertThat(site.get("/stats.json")).contains("Number of Drill Bits");
        assertThat(site.get("/cluster.json")).contains("\"state\":\"ONLINE\"", "\"currentVersion\":\"1.22.0-auger-");
        assertThat(site.get("/options.json")).contains("\"name\":\"store.format\"", "\"kind\":\"STRING\"");
        assertThat(Site.object(site.get("/status/metrics"))).containsKeys("gauges", "counters");
        assertThat(site.get("/status/threads")).contains("auger-web");
        for (String sql : List.of(
                "SELECT version FROM sys.version",
                "SELECT * FROM sys.options",
                "SELECT * FROM sys.functions",
                "SELECT direct_max FROM sys.memory",
                "SHOW DATABASES")) {
            assertThat(site.rows(sql)).isNotEmpty();
        }
        assertThat(site.get("/metrics")).contains("\nauger_queries_completed_total 5\n");
    }

    @Test
    void pydrillAndSergeantManageStorage() throws Exception {
        Map<String, Object> plugin =
                Map.of("name", "mine", "config", Map.of("type", "file", "connection", "file:///", "enabled", false));
        assertThat(site.send("POST", "/storage/mine.json", plugin).body()).isEqualTo("{\"result\":\"Success\"}");
        assertThat(site.get("/storage/disabled-plugins.json")).contains("mine");
        site.get("/storage/mine/enable/true");
        assertThat(site.get("/storage/mine.json")).contains("\"enabled\":true");
        assertThat(site.send("DELETE", "/storage/mine.json", null).statusCode()).isEqualTo(200);
        assertThat(site.get("/storage.json")).contains("dfs").doesNotContain("mine");
        assertThat(site.send("GET", "/storage/mine/enable/true", null).statusCode())
                .isEqualTo(404);
    }

    @Test
    void pydrillAndSergeantCancelAQueryAndReadItsProfile() throws Exception {
        CompletableFuture<HttpResponse<String>> reply =
                CompletableFuture.supplyAsync(() -> assertDoesNotThrow(() -> site.query(ConsoleTest.ENDLESS)));
        List<?> running = List.of();
        while (running.isEmpty()) {
            running = (List<?>) Site.object(site.get("/profiles.json")).get("runningQueries");
        }
        Object id = ((Map<?, ?>) running.get(0)).get("queryId");
        site.get("/profiles/cancel/" + id);
        assertThat(Site.object(reply.get().body())).containsEntry("queryState", "CANCELED");
        assertThat(Site.object(site.get("/profiles/" + id + ".json")))
                .containsEntry("state", "CANCELED")
                .containsEntry("query", ConsoleTest.ENDLESS);
    }

    @Test
    void theLatestProfilesOutlastARestart() throws Exception {
        for (int i = 0; i < 3; i++) {
            site.rows("SELECT COUNT(*) + " + i + " FROM cp.`employee.json`");
            Thread.sleep(2);
        }
        site.close();
        site = new Site(root, Admission.sameOsUser(), Map.of("drill.exec.http.max_profiles", "2"));
        List<?> finished = (List<?>) Site.object(site.get("/profiles.json")).get("finishedQueries");
        assertThat(finished).hasSize(2).first().asString().contains("+ 2");
        assertThat(site.get(((Map<?, ?>) finished.get(0)).get("link") + ".json"))
                .contains("Scan cp.", "\"rows\":1155");
    }

    @Test
    void resultsComeAsArrowToo() throws Exception {
        InputStream stream = site.send(
                        "POST",
                        "/query.arrow",
                        Map.of("query", "SELECT 7 AS n"),
                        HttpResponse.BodyHandlers.ofInputStream())
                .body();
        BatchDecoder decoder = new BatchDecoder(ArrowStreams.read(stream));
        assertThat(((LongColumn) decoder.decode(ArrowStreams.read(stream)).column(0)).get(0))
                .isEqualTo(7);
        assertThat(ArrowStreams.read(stream)).isNull();
    }
}
