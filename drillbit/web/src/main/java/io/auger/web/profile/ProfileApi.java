package io.auger.web.profile;

import io.auger.server.session.SessionState;
import io.auger.server.session.StatementRecord;
import io.auger.web.http.HttpError;
import io.auger.web.http.Request;
import io.auger.web.http.Route;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Lists, shows and cancels the statements that this Drillbit is or was the foreman of. */
public record ProfileApi(ProfileArchive archive) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("MM/dd/yyyy HH:mm:ss", Locale.ROOT);

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/profiles.json",
                        Route.Access.USERS,
                        request -> Map.of("runningQueries", running(request), "finishedQueries", finished(request))),
                Route.get(
                        "/profiles/running.json",
                        Route.Access.USERS,
                        request -> Map.of("runningQueries", running(request))),
                Route.get(
                        "/profiles/completed.json",
                        Route.Access.USERS,
                        request -> Map.of("finishedQueries", finished(request))),
                Route.get("/profiles/{id}.json", Route.Access.USERS, this::find),
                new Route("GET", "/profiles/cancel/{id}", Route.Access.USERS, true, ProfileApi::cancel));
    }

    private static Stream<StatementRecord> runningStatements(Request request) {
        SessionState viewer = request.session().state();
        return viewer.services().activity().running(viewer).stream();
    }

    private Stream<Map<String, Object>> finishedProfiles(Request request) {
        return archive.all().stream()
                .filter(profile -> request.session().state().maySee(String.valueOf(profile.get("user"))));
    }

    private List<?> running(Request request) {
        return runningStatements(request)
                .filter(statement -> !statement.sql().startsWith(ProfileArchive.BROWSING))
                .map(archive::describe)
                .map(ProfileApi::summaryOf)
                .toList();
    }

    private List<?> finished(Request request) {
        String most = request.query().getOrDefault("max", "");
        return finishedProfiles(request)
                .limit(most.matches("\\d{1,9}") ? Long.parseLong(most) : Long.MAX_VALUE)
                .map(ProfileApi::summaryOf)
                .toList();
    }

    private Map<String, Object> find(Request request) {
        String id = request.part("id");
        return runningStatements(request)
                .filter(statement -> statement.id().equals(id))
                .findFirst()
                .map(archive::describe)
                .or(() -> finishedProfiles(request)
                        .filter(profile -> id.equals(profile.get("queryId")))
                        .findFirst())
                .orElseThrow(() -> HttpError.notFound("profile " + id + " on this Drillbit"));
    }

    private static void cancel(Request request) throws IOException {
        String id = request.part("id");
        runningStatements(request)
                .filter(statement -> statement.id().equals(id))
                .flatMap(statement -> Stream.ofNullable(statement.running()))
                .findFirst()
                .orElseThrow(() -> HttpError.notFound("running query " + id + " on this Drillbit"))
                .cancel();
        request.sendText("Cancelled query " + id);
    }

    private static Map<String, Object> summaryOf(Map<String, Object> profile) {
        Map<String, Object> summary = new TreeMap<>(profile);
        summary.keySet().retainAll(List.of("queryId", "user", "query", "state", "foreman", "progress"));
        long start = ProfileArchive.timeOf(profile, "start");
        long end = ProfileArchive.timeOf(profile, "end");
        summary.putAll(Map.of(
                "time",
                TIME.format(Instant.ofEpochMilli(start).atZone(ZoneId.systemDefault())),
                "startTime",
                start,
                "endTime",
                end,
                "duration",
                String.format(Locale.ROOT, "%.3f sec", (end - start) / 1000.0),
                "link",
                "/profiles/" + profile.get("queryId"),
                "totalCost",
                0,
                "queueName",
                "-"));
        return summary;
    }
}
