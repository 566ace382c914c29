package io.auger.web.http;

import io.auger.sdk.type.Field;
import io.auger.server.config.BootConfig;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Keeps other sites from using the browser of someone who is let in. Such a site can send requests to this port, and by
 * pointing its own name here it can pass for the same origin.
 */
public final class BrowserGuard {
    private static final String ALLOWED_HOSTS = "drill.exec.http.allowed_hosts";
    private static final String CORS = "drill.exec.http.cors.";
    // An address cannot be pointed elsewhere, as a name can.
    private static final Pattern FIXED_HOST =
            Pattern.compile("localhost|\\d{1,3}(\\.\\d{1,3}){3}|\\[[\\p{XDigit}:.]+]");

    private final Set<String> hosts = new HashSet<>();
    private final List<String> trustedOrigins;

    public BrowserGuard(BootConfig boot) {
        String own = Field.fold(boot.text(BootConfig.HOST, "localhost"));
        hosts.addAll(List.of(own, own.split("\\.")[0]));
        boot.list(ALLOWED_HOSTS, List.of()).forEach(host -> hosts.add(Field.fold(host)));
        trustedOrigins = boot.flag(CORS + "enabled", false) ? boot.list(CORS + "allowedOrigins", List.of()) : List.of();
    }

    void checkHost(Request request) {
        String host = Field.fold(Objects.requireNonNullElse(request.header("Host"), "localhost"))
                .replaceFirst(":\\d+$", "");
        if (!hosts.contains(host) && !FIXED_HOST.matcher(host).matches()) {
            throw HttpError.forbidden(
                    "This Drillbit does not answer to the name in the Host header. Use its own name or address, or list the name in "
                            + ALLOWED_HOSTS);
        }
    }

    /** Tells the browser if the operator trusts the site that is asking, and returns whether that is so. */
    boolean allowsCors(Request request) {
        String origin = request.header("Origin");
        if (origin == null || origin.equals("null") || !trustedOrigins.contains(origin)) {
            return false;
        }
        request.setHeader("Access-Control-Allow-Origin", origin);
        request.setHeader("Access-Control-Allow-Credentials", "true");
        request.setHeader("Access-Control-Allow-Methods", "GET, POST, DELETE, HEAD");
        request.setHeader("Access-Control-Allow-Headers", "Content-Type, Authorization, X-Requested-With");
        return true;
    }

    void checkSite(Request request, Route route) {
        String origin = request.header("Origin");
        String site = request.header("Sec-Fetch-Site");
        boolean isForeign = origin != null
                ? !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.header("Host"))
                : site != null && !site.equals("same-origin") && !site.equals("none");
        if (isForeign && (route.changesState() || route.access() != Route.Access.ANYONE)) {
            throw HttpError.forbidden("A page of another site may not use this Drillbit");
        }
        // Over plain HTTP an image or a link says nothing of its site. Neither can add a header.
        boolean isBrowser =
                site != null || String.valueOf(request.header("User-Agent")).startsWith("Mozilla/");
        if (route.changesState()
                && route.method().equals("GET")
                && isBrowser
                && request.header("X-Requested-With") == null) {
            throw HttpError.forbidden("From a browser, a GET that changes something needs an X-Requested-With header");
        }
    }
}
