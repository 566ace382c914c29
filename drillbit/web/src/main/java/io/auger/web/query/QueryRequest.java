package io.auger.web.query;

import io.auger.sdk.AugerException;
import io.auger.server.Query;
import io.auger.server.Session;
import io.auger.server.option.Option;
import io.auger.web.http.Request;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * What a client posts to run a query.
 *
 * @param schema empty for the session's
 * @param autoLimit the most rows that are wanted; 0 for all
 */
record QueryRequest(String sql, String schema, Map<String, Object> options, long autoLimit) {

    static QueryRequest of(Request request) throws IOException {
        Map<String, Object> body = request.json();
        if (!(body.get("query") instanceof String sql)) {
            throw new AugerException("The request needs a \"query\" with the SQL as text");
        }
        if (!textOf(body, "queryType").matches("(?i)|sql")) {
            throw new AugerException("The queryType must be SQL");
        }
        String user = textOf(body, "userName");
        if (!user.isEmpty() && !user.equals(request.session().state().user())) {
            throw new AugerException(
                    "A query runs as the user who logged in, so userName must be that user's, or empty");
        }
        Map<String, Object> options = new HashMap<>();
        if (body.get("options") instanceof Map<?, ?> given) {
            given.forEach((name, value) -> options.put(name.toString(), String.valueOf(value)));
        }
        String limit = textOf(body, "autoLimit").strip();
        return new QueryRequest(
                sql, textOf(body, "defaultSchema"), options, limit.matches("\\d{1,18}") ? Long.parseLong(limit) : 0);
    }

    private static String textOf(Map<String, Object> body, String key) {
        return Objects.toString(body.get(key), "");
    }

    Query start(Session session) {
        Map<String, Object> all = new HashMap<>(options);
        long ceiling = (Long) session.state().options().get(Option.MAX_ROWS);
        if (autoLimit > 0 && (ceiling == 0 || autoLimit < ceiling)) {
            all.put(Option.MAX_ROWS.name(), autoLimit);
        }
        return session.startWith(sql, schema, all);
    }
}
