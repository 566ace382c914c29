package io.auger.yarn.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import com.google.common.net.HostAndPort;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.auger.discovery.ClusterSecret;
import io.auger.sdk.AugerException;
import io.auger.yarn.shared.Reply;
import io.auger.yarn.shared.YarnSettings;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The master's REST calls and its page. */
final class Site {
    private static final Set<String> PAGE_PATHS = Set.of("/", "/drillbits", "/history", "/manage", "/config");
    private static final Map<String, String> ASSET_TYPES =
            Map.of("/page.css", "text/css", "/page.js", "text/javascript");
    private static final Pattern CALL = Pattern.compile("/rest/(\\w+)/?(.*)");
    private static final int THREADS = 8;

    private record Response(int status, String type, String body) {
        static Response json(Object document) {
            return new Response(200, "application/json", new String(Znodes.encode(document), UTF_8));
        }

        static Response text(int status, @Nullable String message) {
            return new Response(status, "text/plain", message + "\n");
        }

        static Response resource(String name, String type) throws IOException {
            return new Response(200, type, Resources.toString(Resources.getResource(Site.class, name), UTF_8));
        }
    }

    private final Board board;
    private final Controls controls;
    private final YarnSettings settings;
    private final Gate gate;
    private final String host;

    Site(Board board, Controls controls, YarnSettings settings, ClusterSecret secret, String host) {
        this.board = board;
        this.controls = controls;
        this.settings = settings;
        this.gate = new Gate(settings, secret, host);
        this.host = host;
    }

    /** Returns the port. */
    int listen(InetSocketAddress address) throws IOException {
        // Otherwise a few clients that never finish their requests would hold every thread.
        System.setProperty("sun.net.httpserver.maxReqTime", "10");
        HttpServer server = HttpServer.create(address, 0);
        server.createContext("/", this::serve);
        server.setExecutor(Executors.newFixedThreadPool(THREADS));
        server.start();
        return server.getAddress().getPort();
    }

    private void serve(HttpExchange request) throws IOException {
        try (request) {
            Headers headers = request.getResponseHeaders();
            Response response;
            try {
                response = answer(request);
            } catch (AugerException refusal) {
                headers.set("WWW-Authenticate", "Basic realm=\"Auger: the password is the cluster secret\"");
                response = Response.text(401, refusal.getMessage());
            } catch (IllegalArgumentException e) {
                response = Response.text(400, "The request is malformed: " + e.getMessage());
            }
            headers.set("Content-Type", response.type + "; charset=utf-8");
            headers.set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; form-action 'none'");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Cache-Control", "no-store");
            byte[] body = response.body.getBytes(UTF_8);
            request.sendResponseHeaders(response.status, body.length);
            request.getResponseBody().write(body);
        }
    }

    private Response answer(HttpExchange request) throws IOException {
        if (gate.isForeign(request)) {
            return Response.text(403, "The Host or Origin header names another site. Use " + address(request));
        }
        String path = request.getRequestURI().getPath();
        Map<String, String> query = parameters(request.getRequestURI());
        Matcher call = CALL.matcher(path);
        if (request.getRequestMethod().equals("POST") && call.matches()) {
            try {
                return Response.json(
                        gate.mayChange(request, query.get("key"))
                                ? Reply.ok(controls.call(call.group(1), call.group(2), query))
                                : Reply.error("Invalid Key"));
            } catch (AugerException e) {
                return Response.json(Reply.error(String.valueOf(e.getMessage())));
            }
        }
        if (!request.getRequestMethod().equals("GET")) {
            return Response.text(405, "Only the calls below /rest take POST, and all else takes GET");
        }
        // These two tell little that YARN and ZooKeeper do not show to anyone.
        if (path.equals("/rest/status")) {
            return Response.json(board.status());
        }
        if (path.equals("/redirect")) {
            String link = HtmlEscapers.htmlEscaper().escape(address(request));
            return new Response(
                    200,
                    "text/html",
                    "<!doctype html><title>Auger</title><a href=\"" + link + "\">Open the master's page</a>");
        }
        gate.admitViewer(request, query.get("key"));
        return view(path);
    }

    private Response view(String path) throws IOException {
        String assetType = ASSET_TYPES.get(path);
        if (assetType != null) {
            return Response.resource(path.substring(1), assetType);
        }
        if (PAGE_PATHS.contains(path) && settings.flag("http.enabled")) {
            return Response.resource("page.html", "text/html");
        }
        return switch (path) {
            case "/rest/config" -> Response.json(settings.described());
            case "/rest/events" -> Response.json(board.events());
            case "/rest/overview" -> Response.json(board.overview());
            default -> Response.text(404, "There is no such page");
        };
    }

    private String address(HttpExchange request) {
        return "http://" + HostAndPort.fromParts(host, request.getLocalAddress().getPort()) + "/";
    }

    private static Map<String, String> parameters(URI uri) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : requireNonNullElse(uri.getRawQuery(), "").split("&")) {
            String[] parts = pair.split("=", 2);
            parameters.put(parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
        }
        return parameters;
    }
}
