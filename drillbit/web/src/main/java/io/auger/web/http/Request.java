package io.auger.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import com.sun.net.httpserver.HttpExchange;
import io.auger.sdk.AugerException;
import io.auger.server.Session;
import io.auger.server.config.Json;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** One request, and the means to answer it. */
public final class Request {
    public static final String JSON_TYPE = "application/json";
    public static final String TEXT_TYPE = "text/plain; charset=utf-8";

    private static final int MAX_BODY_BYTES = 16 << 20;

    final HttpExchange exchange;
    private final Thread thread = Thread.currentThread();
    private @Nullable Matcher path;
    private @Nullable Session session;
    private boolean hasBegunReply;
    private @Nullable Instant writingSince;

    Request(HttpExchange exchange) {
        this.exchange = exchange;
    }

    void bind(Matcher matchedPath, @Nullable Session callers) {
        path = matchedPath;
        session = callers;
    }

    /** The caller's, on any route that is not open to anyone. */
    public Session session() {
        return requireNonNull(session);
    }

    /** A part of the path, by its name in the route. */
    public String part(String name) {
        return decode(requireNonNull(path).group(name).replace("+", "%2B"));
    }

    public @Nullable String header(String name) {
        return exchange.getRequestHeaders().getFirst(name);
    }

    public Map<String, String> query() {
        return pairs(Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""));
    }

    public Map<String, String> form() throws IOException {
        return pairs(new String(body(), UTF_8));
    }

    public Map<String, Object> json() throws IOException {
        byte[] body = body();
        try {
            return Objects.requireNonNullElse(JSON.std.mapFrom(body), Map.of());
        } catch (IOException e) {
            throw new AugerException("The request must be a JSON object: " + e.getMessage(), e);
        }
    }

    private byte[] body() throws IOException {
        String declared = header("Content-Length");
        byte[] body = declared != null && Long.parseLong(declared) > MAX_BODY_BYTES
                ? null
                : exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
        if (body == null || body.length > MAX_BODY_BYTES) {
            throw new HttpError(413, "The request is too large: the limit is " + (MAX_BODY_BYTES >> 20) + " MiB");
        }
        return body;
    }

    private static Map<String, String> pairs(String encoded) {
        Map<String, String> pairs = new HashMap<>();
        for (String pair : encoded.split("&")) {
            String[] sides = pair.split("=", 2);
            pairs.put(decode(sides[0]), sides.length < 2 ? "" : decode(sides[1]));
        }
        return pairs;
    }

    private static String decode(String encoded) {
        try {
            return URLDecoder.decode(encoded, UTF_8);
        } catch (IllegalArgumentException e) {
            throw new AugerException("The request has a malformed percent escape", e);
        }
    }

    public void setHeader(String name, String value) {
        exchange.getResponseHeaders().set(name, value);
    }

    public void sendJson(int status, Object value) throws IOException {
        send(status, JSON_TYPE, Json.compact(value).getBytes(UTF_8));
    }

    public void sendText(String text) throws IOException {
        send(200, TEXT_TYPE, text.getBytes(UTF_8));
    }

    public void send(int status, String type, byte[] body) throws IOException {
        boolean hasBody = body.length > 0 && !exchange.getRequestMethod().equals("HEAD");
        OutputStream out = begin(status, type, hasBody ? body.length : -1);
        if (hasBody) {
            out.write(body);
        }
    }

    /** Starts a reply of any length. If the handler then throws, the reply is cut off so that the client can tell. */
    public OutputStream stream(String type) throws IOException {
        return begin(200, type, 0);
    }

    private OutputStream begin(int status, String type, long length) throws IOException {
        hasBegunReply = true;
        setHeader("Content-Type", type);
        exchange.sendResponseHeaders(status, length);
        return new FilterOutputStream(exchange.getResponseBody()) {
            @Override
            public void write(byte[] bytes, int start, int count) throws IOException {
                setWritingSince(Instant.now());
                try {
                    out.write(bytes, start, count);
                } finally {
                    setWritingSince(null);
                }
            }
        };
    }

    boolean hasBegunReply() {
        return hasBegunReply;
    }

    private synchronized void setWritingSince(@Nullable Instant time) {
        writingSince = time;
    }

    /** An interrupt closes the connection. */
    synchronized void dropIfStalledSince(Instant limit) {
        if (writingSince != null && writingSince.isBefore(limit)) {
            thread.interrupt();
        }
    }
}
