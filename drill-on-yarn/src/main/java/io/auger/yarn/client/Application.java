package io.auger.yarn.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.net.HostAndPort;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.SecretFile;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.yarn.core.Event;
import io.auger.yarn.shared.Diagnostics;
import io.auger.yarn.shared.Reply;
import io.auger.yarn.shared.Status;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.YarnApplicationState;
import org.apache.hadoop.yarn.exceptions.ApplicationNotFoundException;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.jspecify.annotations.Nullable;

/** A cluster's YARN application, and the calls to its master. */
final class Application {
    private static final Set<YarnApplicationState> ENDS =
            Set.of(YarnApplicationState.FINISHED, YarnApplicationState.FAILED, YarnApplicationState.KILLED);
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final long POLL_MILLIS = 200;

    final ApplicationId id;
    private final Setup setup;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final ClusterSecret secret;
    private long lastShownEvent;

    Application(Setup setup, String id) {
        this.setup = setup;
        this.id = ApplicationId.fromString(id);
        secret = setup.secret();
    }

    /** Null if YARN does not know it. */
    @Nullable
    ApplicationReport report() throws IOException, YarnException {
        try {
            return setup.yarn().getApplicationReport(id);
        } catch (ApplicationNotFoundException e) {
            return null;
        }
    }

    boolean hasEnded() throws IOException, YarnException {
        ApplicationReport report = report();
        return report == null || ENDS.contains(report.getYarnApplicationState());
    }

    URI master() throws IOException, YarnException {
        ApplicationReport report = report();
        if (report == null || report.getYarnApplicationState() != YarnApplicationState.RUNNING) {
            throw new IOException("The master of " + id + " is not running"
                    + (report == null
                            ? ""
                            : ": the application is " + report.getYarnApplicationState() + ". "
                                    + report.getDiagnostics()));
        }
        return URI.create("http://" + HostAndPort.fromParts(report.getHost(), report.getRpcPort()) + "/");
    }

    Status status() throws IOException, YarnException, InterruptedException {
        return send("GET", "status", Status.class, false);
    }

    /** Returns the master's message. */
    String call(String path) throws IOException, YarnException, InterruptedException {
        Reply reply = send("POST", path, Reply.class, true);
        if (!reply.isOk()) {
            throw new AugerException("The master refused: " + reply.message());
        }
        return reply.message();
    }

    /** Makes {@link #awaitSettled} print only what happens from now on. */
    void skipEvents() throws IOException, YarnException, InterruptedException {
        lastShownEvent = events().stream().mapToLong(Event::time).max().orElse(0);
    }

    /** Prints the master's events until the cluster is as it should be. */
    Status awaitSettled(Instant deadline) throws IOException, YarnException, InterruptedException {
        String obstacle = "";
        for (; Instant.now().isBefore(deadline); Thread.sleep(POLL_MILLIS)) {
            if (hasEnded()) {
                ApplicationReport report = report();
                throw new AugerException("The application " + id + " has ended: "
                        + Diagnostics.essenceOf(report == null ? null : report.getDiagnostics(), "it was stopped"));
            }
            try {
                Status status = status();
                showEvents();
                if (status.settled()) {
                    return status;
                }
                obstacle = "Only " + status.summary().liveBitCount() + " of "
                        + status.summary().targetBitCount() + " Drillbits are online. See " + master();
            } catch (IOException notUpYet) {
                obstacle = String.valueOf(notUpYet.getMessage());
            }
        }
        throw new AugerException("The wait is over, but " + id + " goes on trying until it is stopped. " + obstacle);
    }

    boolean awaitEnd(Instant deadline) throws IOException, YarnException, InterruptedException {
        while (!hasEnded() && Instant.now().isBefore(deadline)) {
            Thread.sleep(POLL_MILLIS);
        }
        return hasEnded();
    }

    private void showEvents() throws IOException, YarnException, InterruptedException {
        List<Event> fresh = Lists.filter(events(), event -> event.time() > lastShownEvent);
        Collections.reverse(fresh);
        for (Event event : fresh) {
            (event.isProblem() ? System.err : System.out).println("  " + event.text());
            lastShownEvent = event.time();
        }
    }

    private List<Event> events() throws IOException, YarnException, InterruptedException {
        return List.of(send("GET", "events", Event[].class, true));
    }

    private <T> T send(String method, String path, Class<T> type, boolean needsSecret)
            throws IOException, YarnException, InterruptedException {
        URI master = master();
        HttpRequest.Builder request = HttpRequest.newBuilder(master.resolve("rest/" + path))
                .timeout(PATIENCE)
                .method(method, HttpRequest.BodyPublishers.noBody());
        if (needsSecret) {
            requireOwnApplication();
            request.header("Authorization", "Bearer " + secret.reveal());
        }
        HttpResponse<byte[]> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new IOException("The master at " + master + " does not answer", e);
        }
        if (response.statusCode() != 200) {
            throw new AugerException("The master refused: " + new String(response.body(), UTF_8).strip());
        }
        return Znodes.decode(response.body(), type);
    }

    /** Another user's master must not be shown this user's secret, unless the site names a secret that they share. */
    private void requireOwnApplication() throws IOException, YarnException {
        String owner = requireNonNull(report()).getUser();
        String user = UserGroupInformation.getCurrentUser().getShortUserName();
        if (!owner.equals(user) && setup.boot.text(SecretFile.SETTING) == null) {
            throw new AugerException(id + " belongs to " + owner
                    + ". Run this as that user, or name the cluster's secret in " + SecretFile.SETTING);
        }
    }
}
