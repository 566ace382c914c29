package io.auger.web.query;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.server.Query;
import io.auger.web.http.HttpError;
import io.auger.web.http.Request;
import io.auger.web.http.Route;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The routes that run SQL. */
public final class QueryApi {
    private interface Format {
        ResultWriter begin(Query query, QueryRequest asked, OutputStream client) throws IOException;
    }

    private volatile boolean isDraining;

    public void refuseNew() {
        isDraining = true;
    }

    private QueryRequest accept(Request request) throws IOException {
        if (isDraining) {
            throw new HttpError(503, "This Drillbit is stopping. Send the query to another.");
        }
        return QueryRequest.of(request);
    }

    public List<Route> routes() {
        return List.of(
                route(
                        "/query.json",
                        Request.JSON_TYPE,
                        (query, asked, client) -> new DrillJsonWriter(
                                query.id(), query.columns(), asked.autoLimit(), new Output(client))),
                route(
                        "/query.csv",
                        "text/csv; charset=utf-8",
                        (query, asked, client) -> new CsvWriter(query.columns(), new Output(client))),
                route(
                        "/query.arrow",
                        "application/vnd.apache.arrow.stream",
                        (query, asked, client) -> new ArrowWriter(query.columns(), client)),
                new Route("POST", "/console/query", Route.Access.USERS, true, this::runForConsole));
    }

    private Route route(String path, String type, Format format) {
        return new Route("POST", path, Route.Access.USERS, true, request -> run(request, type, format));
    }

    private void run(Request request, String type, Format format) throws IOException {
        QueryRequest asked = accept(request);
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

    private void runForConsole(Request request) throws IOException {
        try (Query query = accept(request).start(request.session())) {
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
