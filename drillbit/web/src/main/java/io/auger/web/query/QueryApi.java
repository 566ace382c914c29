package io.auger.web.query;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import java.io.OutputStream;
import io.auger.server.Query;
import io.auger.web.http.Request;
import io.auger.web.http.Route;

/** The routes that run SQL. */
public final class QueryApi {
    private interface Format {
        ResultWriter begin(Query query, QueryRequest asked, OutputStream client) throws IOException;
    }

    private QueryApi() {}

    public static List<Route> routes() {
        return List.of(
                route("/query.json", Request.JSON_TYPE, (query, asked, client) -> new DrillJsonWriter(query.id(), query.columns(), asked.autoLimit(), new Output(client))),
                route("/query.csv", "text/csv; charset=utf-8", (query, asked, client) -> new CsvWriter(query.columns(), new Output(client))),
                route("/query.arrow", "application/vnd.apache.arrow.stream", (query, asked, client) -> new ArrowWriter(query.columns(), client)),
                new Route("POST", "/console/query", Route.Access.USERS, true, QueryApi::runForConsole));
    }

    private static Route route(String path, String type, Format format) {
        return new Route("POST", path, Route.Access.USERS, true, request -> run(request, type, format));
    }

    private static void run(Request request, String type, Format format) throws IOException {
        QueryRequest asked = QueryRequest.of(request);
        try (Query query = asked.start(request.session())) {
            Batch first;
            try {
                // Until a row has been sent, the status can still tell of a failure.
                first = query.next();
            } catch (AugerException failure) {
                Map<String, Object> reply = new LinkedHashMap<>(Map.of("queryId", query.id()));
                reply.put("errorMessage", String.valueOf(failure.getMessage()));
                reply.put("queryState", query.state().name());
                request.sendJson(400, reply);
                return;
            }
            ResultWriter writer = format.begin(query, asked, request.stream(type));
            try {
                copy(first, query, writer);
            } catch (AugerException failure) {
                writer.fail(failure, query.state());
            }
        }
    }

    private static void runForConsole(Request request) throws IOException {
        try (Query query = QueryRequest.of(request).start(request.session())) {
            ConsoleWriter writer = new ConsoleWriter(new Output(request.stream("application/x-ndjson")));
            try {
                writer.begin(query);
                copy(query.next(), query, writer);
            } catch (AugerException failure) {
                writer.fail(failure, query.state());
            }
        }
    }

    private static void copy(@Nullable Batch first, Query query, ResultWriter writer) throws IOException {
        for (Batch batch = first; batch != null; batch = query.next()) {
            writer.write(batch);
        }
        writer.finish();
    }
}
