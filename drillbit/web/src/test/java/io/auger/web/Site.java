package io.auger.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import io.auger.server.config.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Drillbit with its web port, whose store and {@code dfs.tmp} lie in one directory. */
final class Site implements AutoCloseable {
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final Path tables;
    final Drillbit drillbit;
    final WebServer web;

    Site(Path root, Admission admission, Map<String, String> settings) throws IOException {
        tables = Files.createDirectories(root.resolve("tables"));
        Map<String, String> boot = new HashMap<>(settings);
        boot.put(
                "drill.exec.sys.store.provider.local.path",
                root.resolve("store").toString());
        drillbit = Drillbit.start(boot);
        Map<String, Object> dfs = drillbit.services().storage().config("dfs");
        dfs.put("workspaces", Map.of("tmp", Map.of("location", tables.toString(), "writable", true)));
        drillbit.services().storage().put("dfs", dfs);
        web = new WebServer(drillbit, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), admission, () -> {});
    }

    Site(Path root) throws IOException {
        this(root, Admission.sameOsUser(), Map.of());
    }

    String url(String path) {
        return "http://127.0.0.1:" + web.port() + path;
    }

    /** @param body text, something to send as JSON, or null */
    <T> HttpResponse<T> send(
            String method, String path, Object body, HttpResponse.BodyHandler<T> reader, String... headers)
            throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(url(path)))
                .method(
                        method,
                        HttpRequest.BodyPublishers.ofString(
                                body == null ? "" : body instanceof String text ? text : Json.compact(body)));
        return CLIENT.send((headers.length == 0 ? request : request.headers(headers)).build(), reader);
    }

    HttpResponse<String> send(String method, String path, Object body, String... headers) throws Exception {
        return send(method, path, body, HttpResponse.BodyHandlers.ofString(), headers);
    }

    String get(String path) throws Exception {
        HttpResponse<String> reply = send("GET", path, null);
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        return reply.body();
    }

    HttpResponse<String> query(String sql, String... headers) throws Exception {
        return send("POST", "/query.json", Map.of("queryType", "SQL", "query", sql), headers);
    }

    @SuppressWarnings("unchecked")
    List<Map<String, Object>> rows(String sql, String... headers) throws Exception {
        Map<String, Object> reply = object(query(sql, headers).body());
        assertThat(reply).containsEntry("queryState", "COMPLETED");
        return (List<Map<String, Object>>) reply.get("rows");
    }

    /** The Cookie header's value. */
    String logIn(String user, String password) throws Exception {
        return send("POST", "/j_security_check", "j_username=" + user + "&j_password=" + password)
                .headers()
                .firstValue("Set-Cookie")
                .orElseThrow()
                .split(";")[0];
    }

    static Map<String, Object> object(String json) throws IOException {
        return JSON.std.mapFrom(json);
    }

    @Override
    public void close() {
        web.close();
        drillbit.close();
    }
}
