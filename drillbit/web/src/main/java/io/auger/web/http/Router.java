package io.auger.web.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.LoggerFactory;

/** Takes each request through the checks to the first route that fits it. */
public final class Router implements HttpHandler {
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
            "X-Content-Type-Options", "nosniff",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Cache-Control", "no-store");

    private final Map<Route, Pattern> routes = new LinkedHashMap<>();
    private final BrowserGuard guard;
    private final Logins logins;
    private final Set<Request> active = ConcurrentHashMap.newKeySet();

    public Router(List<Route> routes, BrowserGuard guard, Logins logins) {
        routes.forEach(route -> this.routes.put(route, route.pattern()));
        this.guard = guard;
        this.logins = logins;
    }

    public List<Route> routes() {
        return List.copyOf(routes.keySet());
    }

    /** Drops the clients that have taken nothing for so long. */
    public void dropStalled(Duration patience) {
        active.forEach(request -> request.dropIfStalledSince(Instant.now().minus(patience)));
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        Request request = new Request(exchange);
        HEADERS.forEach(request::setHeader);
        active.add(request);
        try {
            route(request);
        } catch (RuntimeException e) {
            if (request.hasBegunReply()) {
                throw e;
            }
            sendFailure(request, e);
        } finally {
            active.remove(request);
        }
        // Not after a failure: closing marks the reply as whole.
        exchange.close();
    }

    private void route(Request request) throws IOException {
        guard.checkHost(request);
        boolean isTrustedSite = guard.allowsCors(request);
        String method = request.exchange.getRequestMethod();
        if (isTrustedSite && method.equals("OPTIONS")) {
            request.send(204, Request.TEXT_TYPE, new byte[0]);
            return;
        }
        String path = request.exchange.getRequestURI().getRawPath();
        for (Map.Entry<Route, Pattern> entry : routes.entrySet()) {
            Route route = entry.getKey();
            Matcher matcher = entry.getValue().matcher(path);
            if ((route.method().equals(method) || (method.equals("HEAD") && !route.changesState()))
                    && matcher.matches()) {
                if (!isTrustedSite) {
                    guard.checkSite(request, route);
                }
                serve(request, route, matcher);
                return;
            }
        }
        throw HttpError.notFound(method + " " + path);
    }

    private void serve(Request request, Route route, Matcher path) throws IOException {
        if (route.access() == Route.Access.ANYONE) {
            request.bind(path, null);
            route.handler().handle(request);
            return;
        }
        Logins.Visit visit = logins.visit(request);
        try {
            if (route.access() == Route.Access.ADMINS
                    && !visit.session().state().isAdmin()) {
                throw HttpError.forbidden("Only administrators may do this");
            }
            request.bind(path, visit.session());
            route.handler().handle(request);
        } finally {
            visit.end().run();
        }
    }

    private static void sendFailure(Request request, RuntimeException failure) throws IOException {
        String message = failure instanceof AugerException
                ? String.valueOf(failure.getMessage())
                : "Internal error, please report it: " + failure;
        if (!(failure instanceof AugerException)) {
            LoggerFactory.getLogger(Router.class).error("Internal error", failure);
        }
        int status = failure instanceof HttpError error ? error.status : failure instanceof AugerException ? 400 : 500;
        // Drill's storage calls give their reason as the result.
        request.sendJson(status, Map.of("errorMessage", message, "result", message));
    }
}
