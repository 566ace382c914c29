package io.auger.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.sdk.AugerException;
import io.auger.server.admission.Admission;
import io.auger.web.http.Route;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafetyTest {
    private static final Admission BY_PASSWORD = caller -> {
        if (!caller.password().equals("open")) {
            throw new AugerException("Access denied");
        }
        return caller.claimedUser();
    };

    @TempDir
    Path root;

    @Test
    void everyRouteButThePagesRefusesAStrangerAndEveryAdminRouteAUser() throws Exception {
        try (Site site = new Site(root, BY_PASSWORD, Map.of("drill.exec.security.user.auth.enabled", "true"))) {
            String basic = "Basic " + Base64.getEncoder().encodeToString("guest:open".getBytes(StandardCharsets.UTF_8));
            for (Route route : site.web.routes()) {
                String path = route.path().replaceAll("\\{\\w+}", "x");
                if (route.access() == Route.Access.ANYONE) {
                    assertThat(path).matches("/[a-zA-Z]*|/(profiles|storage|static)/x|/status.json|/j_security_check");
                    continue;
                }
                assertThat(site.send(route.method(), path, "{}").statusCode())
                        .as(path)
                        .isEqualTo(401);
                boolean isRefused = site.send(route.method(), path, "{}", "Authorization", basic)
                                .statusCode()
                        == 403;
                assertThat(isRefused)
                        .as(path)
                        .isEqualTo(path.matches(
                                "/(storage|option/|log/|logs|status/threads|shutdown|gracefulShutdown|quiescent).*"));
            }
            assertThat(site.send("POST", "/j_security_check", "j_username=guest&j_password=wrong")
                            .body())
                    .contains("Invalid username/password credentials", "action=\"/j_security_check\"");
            assertThat(site.rows("SELECT USER AS u", "Cookie", site.logIn("guest", "open")))
                    .containsExactly(Map.of("u", "guest"));
        }
    }

    @Test
    void anotherSiteCanNeitherQueryNorChangeAnything() throws Exception {
        try (Site site = new Site(root)) {
            for (Route route :
                    site.web.routes().stream().filter(Route::changesState).toList()) {
                String path = route.path().replace("{name}", "dfs").replaceAll("\\{\\w+}", "false");
                for (String origin : List.of("http://elsewhere.example", "http://127.0.0.1:1", "null")) {
                    assertThat(site.send(route.method(), path, "{}", "Origin", origin)
                                    .statusCode())
                            .as(path)
                            .isEqualTo(403);
                }
                assertThat(site.send(route.method(), path, "{}", "Sec-Fetch-Site", "same-site")
                                .statusCode())
                        .as(path)
                        .isEqualTo(403);
            }
            assertThat(site.send("GET", "/storage/dfs/delete", null, "User-Agent", "Mozilla/5.0")
                            .statusCode())
                    .isEqualTo(403);
            assertThat(site.send("HEAD", "/storage/dfs/delete", null).statusCode())
                    .isEqualTo(404);
            assertThat(statusLine(site, "GET /storage.json HTTP/1.1\r\nHost: rebound.example:8047"))
                    .contains("403");
            assertThat(site.get("/storage/dfs.json")).contains("\"enabled\":true");
        }
    }

    @Test
    void aCookieServesOnlyTheAddressThatLoggedIn() throws Exception {
        try (Site site = new Site(root, BY_PASSWORD, Map.of())) {
            String head = "GET /session.json HTTP/1.1\r\nHost: localhost\r\nCookie: " + site.logIn("guest", "open");
            assertThat(statusLine(site, head)).contains("200");
            assertThat(statusLine(site, head, InetAddress.getByName("127.0.0.2")))
                    .contains("401");
        }
    }

    @Test
    void aRequestPastTheLimitIsRefusedUnread() throws Exception {
        try (Site site = new Site(root)) {
            assertThat(statusLine(site, "POST /query.json HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999"))
                    .contains("413");
        }
    }

    @Test
    void aDownloadedCellIsNeverAFormula() throws Exception {
        try (Site site = new Site(root)) {
            String sql = "SELECT '=1+1' AS `=a`, ' @x' AS b, 'x;=\"y\"' AS c, -5 AS d, '' AS e, CAST(NULL AS INT) AS f";
            assertThat(site.send("POST", "/query.csv", Map.of("query", sql)).body())
                    .isEqualTo("'=a,b,c,d,e,f\r\n'=1+1,' @x,\"x;=\"\"y\"\"\",-5,\"\",\r\n");
        }
    }

    @Test
    void secretsAreMaskedAndSavingTheMaskKeepsThem() throws Exception {
        try (Site site = new Site(root)) {
            Map<String, Object> config = Map.of(
                    "type", "other",
                    "url", "db://me:hidden1@host/?ssl=true&password=hidden2",
                    "password", "hidden3",
                    "replicas",
                            List.of(
                                    "jdbc:mysql://host/?trustCertificateKeyStorePassword=hidden6",
                                    "db://host/?ssl.keystore.password=hidden7",
                                    "jdbc:teradata://host/USER=me,PASSWORD=hidden8",
                                    "jdbc:oracle:thin:me/hidden9@ora:1521/db",
                                    "jdbc:sqlserver://host;password={a;hidden10}",
                                    "host=h password=hidden11"),
                    "config",
                            Map.of(
                                    "fs.s3a.secret.key",
                                    "hidden4",
                                    "fs.azure.account.key.store",
                                    "hidden5",
                                    "fs.s3a.endpoint",
                                    "shown"));
            site.send("POST", "/storage/db.json", Map.of("config", config));
            for (String path : List.of("/storage.json", "/storage/db/export", "/storage/all/plugins/export")) {
                assertThat(site.get(path))
                        .contains("shown", "db://me:********@host")
                        .doesNotContain("hidden");
            }
            site.send("POST", "/storage/db.json", site.get("/storage/db.json").replace("@host", "@other"));
            assertThat(site.drillbit.services().storage().config("db"))
                    .containsEntry("url", "db://me:hidden1@other/?ssl=true&password=hidden2")
                    .containsEntry("password", "hidden3")
                    .containsEntry("replicas", config.get("replicas"))
                    .containsEntry("config", config.get("config"));
            assertThat(site.send("POST", "/storage/copy.json", site.get("/storage/db.json"))
                            .body())
                    .contains("is masked");
        }
    }

    private static String statusLine(Site site, String head) throws IOException {
        return statusLine(site, head, InetAddress.getLoopbackAddress());
    }

    private static String statusLine(Site site, String head, InetAddress from) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), site.web.port(), from, 0)) {
            socket.getOutputStream().write((head + "\r\n\r\n").getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8);
        }
    }
}
