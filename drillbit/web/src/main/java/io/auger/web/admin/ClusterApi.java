package io.auger.web.admin;

import static java.util.Objects.requireNonNull;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.option.Option;
import io.auger.server.session.Services;
import io.auger.server.system.RowsTable;
import io.auger.server.system.ServerTables;
import io.auger.web.http.Request;
import io.auger.web.http.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Shows the Drillbits, and stops this one.
 *
 * @param drain starts a graceful stop, and returns at once
 */
public record ClusterApi(Services services, Runnable drain) {

    public List<Route> routes() {
        Route.Access users = Route.Access.USERS;
        List<Route> routes = new ArrayList<>(List.of(
                Route.get("/status.json", Route.Access.ANYONE, request -> Map.of("status", "Running!")),
                Route.get("/cluster.json", users, this::cluster),
                Route.get(
                        "/stats.json",
                        users,
                        request -> List.of(
                                Map.of(
                                        "name",
                                        "Number of Drill Bits",
                                        "value",
                                        drillbits(request).size()),
                                Map.of("name", "Version", "value", ServerTables.version()))),
                Route.get(
                        "/state",
                        users,
                        request -> drillbits(request).stream()
                                .collect(Collectors.toMap(
                                        each -> each.get("address") + "-" + each.get("httpPort"),
                                        each -> each.getOrDefault("state", ""),
                                        (a, b) -> a))),
                Route.get(
                        "/gracePeriod",
                        users,
                        request -> Map.of("gracePeriod", services.boot().number("drill.exec.grace_period_ms", 0))),
                Route.get(
                        "/portNum",
                        users,
                        request -> Map.of(
                                "port",
                                Integer.parseInt(String.valueOf(self(request).get("httpPort"))))),
                Route.get(
                        "/queriesCount",
                        users,
                        request -> Map.of(
                                "queriesCount",
                                services.activity().runningCount(),
                                "fragmentsCount",
                                services.cluster().runCount())),
                Route.change("POST", "/gracefulShutdown/{host}", Route.Access.ADMINS, request -> {
                    if (!request.part("host").equals(self(request).get("address"))) {
                        throw new AugerException("A Drillbit stops only itself: post this to " + request.part("host"));
                    }
                    return stop();
                })));
        for (String path : List.of("/gracefulShutdown", "/shutdown", "/quiescent")) {
            routes.add(Route.change("POST", path, Route.Access.ADMINS, request -> stop()));
        }
        return routes;
    }

    private Object stop() {
        drain.run();
        return Map.of("response", "The Drillbit will stop when its queries have ended");
    }

    private Map<String, Object> cluster(Request request) {
        List<Map<String, Object>> drillbits = drillbits(request);
        return new TreeMap<>(Map.of(
                "drillbits",
                drillbits,
                "currentVersion",
                ServerTables.version(),
                "mismatchedVersions",
                drillbits.stream()
                        .map(each -> String.valueOf(each.get("version")))
                        .filter(version -> !version.equals(ServerTables.version()))
                        .distinct()
                        .toList(),
                "userEncryptionEnabled",
                false,
                "bitEncryptionEnabled",
                false,
                "authEnabled",
                request.session().state().isAuthenticated(),
                "processUser",
                System.getProperty("user.name"),
                "processUserGroups",
                "",
                "adminUsers",
                services.systemOptions().get(Option.ADMINS),
                "adminUserGroups",
                ""));
    }

    private Map<String, Object> self(Request request) {
        return drillbits(request).stream()
                .filter(each -> Boolean.TRUE.equals(each.get("current")))
                .findFirst()
                .orElseThrow();
    }

    private List<Map<String, Object>> drillbits(Request request) {
        RowsTable table = requireNonNull(
                services.systemTables().find("drillbits", request.session().state()));
        return Lists.map(table.rows(), row -> {
            Function<String, String> text = column -> String.valueOf(row.get(Field.indexOf(table.fields(), column)));
            return new TreeMap<>(Map.of(
                    "address", text.apply("hostname"),
                    "httpPort", text.apply("http_port"),
                    "userPort", text.apply("user_port"),
                    "controlPort", text.apply("control_port"),
                    "dataPort", text.apply("data_port"),
                    "version", text.apply("version"),
                    "current", Boolean.parseBoolean(text.apply("current")),
                    "versionMatch", text.apply("version").equals(ServerTables.version()),
                    "state", text.apply("state")));
        });
    }
}
