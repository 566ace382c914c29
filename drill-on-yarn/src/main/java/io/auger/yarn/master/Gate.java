package io.auger.yarn.master;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import com.sun.net.httpserver.HttpExchange;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.SecretFile;
import io.auger.server.admission.Admission;
import io.auger.server.admission.Caller;
import io.auger.yarn.shared.YarnSettings;
import org.jspecify.annotations.Nullable;

/** Decides who may see the master's page, and who may change the cluster. */
final class Gate {
    private final String host;
    private final ClusterSecret secret;
    private final Admission viewers;
    private final String restKey;
    private final String user;
    private final String password;

    Gate(YarnSettings settings, ClusterSecret secret, String host) {
        this.host = host;
        this.secret = secret;
        viewers = Admission.sameOsUserOrSecret(
                secret::matches,
                ".auger/cluster-secret in the owner's home, unless " + SecretFile.SETTING + " names another file");
        restKey = settings.text("http.rest-key");
        user = settings.text("http.user-name");
        password =
                Ascii.equalsIgnoreCase(settings.text("http.auth-type"), "simple") ? settings.text("http.password") : "";
    }

    /** Whether a browser may be making the request for another site, directly or through a name that points here. */
    boolean isForeign(HttpExchange request) {
        String authority = requireNonNullElse(request.getRequestHeaders().getFirst("Host"), "");
        String origin = request.getRequestHeaders().getFirst("Origin");
        String name = Ascii.toLowerCase(HostAndPort.fromString(authority).getHost());
        boolean isThisHost = InetAddresses.isInetAddress(name)
                ? InetAddresses.forString(name).isLoopbackAddress()
                        || InetAddresses.forString(name)
                                .equals(request.getLocalAddress().getAddress())
                : name.equals("localhost");
        return !(isThisHost || Ascii.equalsIgnoreCase(name, host))
                || (origin != null && !origin.equals("http://" + authority));
    }

    /** @throws AugerException a refusal, which says how to get in */
    void admitViewer(HttpExchange request, @Nullable String key) {
        if (!mayChange(request, key)) {
            viewers.admit(callerOf(request));
        }
    }

    /** @param key from the URL, where Drill's clients put it; the cluster secret is not taken there */
    boolean mayChange(HttpExchange request, @Nullable String key) {
        Caller caller = callerOf(request);
        return secret.matches(caller.password())
                || matches(restKey, key)
                || matches(restKey, caller.password())
                || (caller.user().equals(user) && matches(password, caller.password()));
    }

    private static boolean matches(String configured, @Nullable String given) {
        return !configured.isEmpty() && ClusterSecret.of(configured).matches(given);
    }

    private static Caller callerOf(HttpExchange request) {
        return Caller.of(
                request.getLocalAddress(),
                request.getRemoteAddress(),
                request.getRequestHeaders().getFirst("Authorization"));
    }
}
