package io.auger.web;

import io.auger.plan.node.Lists;
import io.auger.web.http.HttpError;
import io.auger.web.http.Request;
import io.auger.web.http.Route;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** The console's files. They hold no data, so anyone may have them. */
final class ConsolePages {
    private static final List<String> PAGES = List.of(
            "/",
            "/query",
            "/profiles",
            "/profiles/{id}",
            "/drillbits",
            "/storage",
            "/storage/{name}",
            "/options",
            "/status",
            "/threads",
            "/logs",
            "/login",
            "/mainLogin");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private ConsolePages() {}

    static List<Route> routes() {
        List<Route> routes = Lists.map(
                PAGES,
                path -> new Route("GET", path, Route.Access.ANYONE, false, request -> send(request, "index.html")));
        routes.add(new Route(
                "GET", "/static/{file}", Route.Access.ANYONE, false, request -> send(request, request.part("file"))));
        return routes;
    }

    private static void send(Request request, String name) throws IOException {
        try (InputStream file =
                name.matches("[a-z-]+\\.[a-z]+") ? ConsolePages.class.getResourceAsStream("console/" + name) : null) {
            if (file == null) {
                throw HttpError.notFound("file " + name);
            }
            request.send(
                    200, TYPES.get(name.substring(name.indexOf('.') + 1)) + "; charset=utf-8", file.readAllBytes());
        }
    }
}
