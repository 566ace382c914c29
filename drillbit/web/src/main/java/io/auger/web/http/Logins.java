package io.auger.web.http;

import io.auger.sdk.AugerException;
import io.auger.server.Drillbit;
import io.auger.server.Session;
import io.auger.server.admission.Admission;
import io.auger.server.admission.Caller;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives each request its session: that of its cookie, or else one of its own. */
public final class Logins implements AutoCloseable {
    private static final String COOKIE = "Drill-Session-Id";
    private static final Pattern TOKEN = Pattern.compile("\\b" + COOKIE + "=(\\p{XDigit}+)");
    private static final int TOKEN_BYTES = 32;
    private static final int MAX_LOGINS = 10_000;
    // Drill's clients tell a refusal by these words, and by the form's action.
    private static final String REFUSED = """
            <!doctype html><title>Auger</title><p>Invalid username/password credentials.</p>
            <form method="post" action="/j_security_check">
            <input name="j_username" aria-label="User"> <input name="j_password" type="password" aria-label="Password">
            <button>Log in</button></form>""";

    /** A request's use of a session. */
    record Visit(Session session, Runnable end) {}

    private static final class Login {
        final Session session;
        final InetAddress client;
        final boolean hadPassword;
        final AtomicInteger visits = new AtomicInteger();
        volatile Instant lastUse = Instant.now();

        Login(Session session, InetAddress client, boolean hadPassword) {
            this.session = session;
            this.client = client;
            this.hadPassword = hadPassword;
        }
    }

    private final Drillbit drillbit;
    private final Admission admission;
    private final Duration idleLimit;
    private final Map<String, Login> byToken = new ConcurrentHashMap<>();

    public Logins(Drillbit drillbit, Admission admission) {
        this.drillbit = drillbit;
        this.admission = admission;
        this.idleLimit =
                Duration.ofSeconds(drillbit.services().boot().number("drill.exec.http.session_max_idle_secs", 3600));
    }

    public List<Route> routes() {
        return List.of(
                new Route("POST", "/j_security_check", Route.Access.ANYONE, true, this::logIn),
                Route.change("GET", "/logout", Route.Access.USERS, request -> {
                    end(tokenOf(request));
                    return Map.of("result", "Success");
                }),
                Route.get(
                        "/session.json",
                        Route.Access.USERS,
                        request -> Map.of(
                                "user", request.session().state().user(),
                                "isAdmin", request.session().state().isAdmin(),
                                "schema", request.session().schema(),
                                "lasts", byToken.containsKey(tokenOf(request)))));
    }

    Visit visit(Request request) {
        Login login = byToken.get(tokenOf(request));
        // A browser also gives the cookie to whoever listens on another port of this host, so it is no proof by itself.
        if (login == null || !login.client.equals(addressOf(request))) {
            Session own = drillbit.openSession(admit(callerOf(request)), Map.of());
            return new Visit(own, own::close);
        }
        if (!login.hadPassword) {
            admit(callerOf(request));
        }
        login.visits.incrementAndGet();
        return new Visit(login.session, () -> {
            login.lastUse = Instant.now();
            login.visits.decrementAndGet();
        });
    }

    private void logIn(Request request) throws IOException {
        Map<String, String> form = request.form();
        Caller socket = callerOf(request);
        Caller caller = new Caller(
                socket.server(),
                socket.client(),
                form.getOrDefault("j_username", ""),
                form.getOrDefault("j_password", ""));
        String user;
        try {
            user = admission.admit(caller);
        } catch (AugerException refusal) {
            request.send(200, "text/html; charset=utf-8", REFUSED.getBytes(StandardCharsets.UTF_8));
            return;
        }
        if (byToken.size() >= MAX_LOGINS) {
            throw new HttpError(503, "This Drillbit already has " + MAX_LOGINS + " web sessions");
        }
        byte[] random = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(random);
        String token = HexFormat.of().formatHex(random);
        byToken.put(
                token,
                new Login(drillbit.openSession(user, Map.of()), addressOf(request), !isAdmittedByItsSocket(socket)));
        request.setHeader("Set-Cookie", COOKIE + "=" + token + "; Path=/; HttpOnly; SameSite=Strict");
        request.setHeader("Location", "/");
        request.send(303, Request.TEXT_TYPE, new byte[0]);
    }

    private boolean isAdmittedByItsSocket(Caller caller) {
        try {
            admission.admit(new Caller(caller.server(), caller.client(), "", ""));
            return true;
        } catch (AugerException refusal) {
            return false;
        }
    }

    private String admit(Caller caller) {
        try {
            return admission.admit(caller);
        } catch (AugerException refusal) {
            throw new HttpError(401, String.valueOf(refusal.getMessage()));
        }
    }

    private static Caller callerOf(Request request) {
        return Caller.of(
                request.exchange.getLocalAddress(),
                request.exchange.getRemoteAddress(),
                request.header("Authorization"));
    }

    private static InetAddress addressOf(Request request) {
        return request.exchange.getRemoteAddress().getAddress();
    }

    private static String tokenOf(Request request) {
        Matcher token = TOKEN.matcher(String.valueOf(request.header("Cookie")));
        return token.find() ? token.group(1) : "";
    }

    public void endIdle() {
        Instant limit = Instant.now().minus(idleLimit);
        byToken.forEach((token, login) -> {
            if (login.visits.get() == 0 && login.lastUse.isBefore(limit)) {
                end(token);
            }
        });
    }

    private void end(String token) {
        Login login = byToken.remove(token);
        if (login != null) {
            login.session.close();
        }
    }

    @Override
    public void close() {
        byToken.keySet().forEach(this::end);
    }
}
