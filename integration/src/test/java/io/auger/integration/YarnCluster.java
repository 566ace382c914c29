package io.auger.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.ClusterAddress;
import io.auger.discovery.Endpoint;
import io.auger.discovery.EndpointLookup;
import io.auger.sandbox.YarnService;
import io.auger.sandbox.ZooKeeperService;
import io.auger.yarn.shared.Status;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A cluster on the sandbox's YARN, run by {@code drill-on-yarn.sh} from a site of its own. Closing it kills it. */
final class YarnCluster implements AutoCloseable {
    static final YarnService YARN = Product.SANDBOX.service(YarnService.class);

    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** A copy of the sandbox's site, to which a test may add jars before it starts the cluster. */
    final Path site;

    final ClusterAddress address;
    private URI master;
    private String applicationId;

    /**
     * @param example the directory of {@code yarn-conf} to start from
     * @param settings further lines within {@code drill.yarn}, such as {@code cluster: [{count: 2}]}
     */
    YarnCluster(String clusterId, String example, String... settings) throws IOException {
        address = new ClusterAddress(
                Product.SANDBOX.service(ZooKeeperService.class).connectString(), "drill", clusterId);
        site = Files.createTempDirectory(Product.SANDBOX.directory(), clusterId + "-");
        for (Path source : List.of(
                Product.ROOT.resolve("yarn-conf").resolve(example),
                Path.of(Product.SANDBOX.environment().get("DRILL_CONF_DIR")))) {
            try (Stream<Path> files = Files.list(source)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    boolean isSandboxSizing = file.endsWith("site/drill-on-yarn.conf");
                    append(file.getFileName().toString(), isSandboxSizing ? "" : Files.readString(file));
                }
            }
        }
        append("drill-override.conf", "drill.exec.cluster-id: " + clusterId);
        append("drill-on-yarn.conf", """
                drill.yarn {
                  am.memory-mb: 768
                  drillbit {memory-mb: 1024, vcores: 2, vm-args: "-XX:TieredStopAtLevel=1"}
                  %s
                }""".formatted(String.join("\n", settings)));
    }

    void append(String file, String text) throws IOException {
        Files.writeString(site.resolve(file), text + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** Returns when its Drillbits answer. */
    YarnCluster start() throws IOException, InterruptedException {
        find(script("start").output());
        return this;
    }

    /** Give {@code --wait} to have a change complete when this returns. */
    Product.Outcome script(String... arguments) throws IOException, InterruptedException {
        return Product.run(Map.of("DRILL_CONF_DIR", site.toString()), "drill-on-yarn.sh", arguments);
    }

    /** Learns the master's address from what {@code start} or {@code status} printed, if it is there. */
    boolean find(String output) {
        Matcher found = Pattern.compile("Application ID: (\\S+).*(?:Master URL|visit): (\\S+)", Pattern.DOTALL)
                .matcher(output);
        if (!found.find()) {
            return false;
        }
        applicationId = found.group(1);
        master = URI.create(found.group(2));
        return true;
    }

    URI master() {
        return master;
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:drill:zk=" + address);
    }

    List<Endpoint> drillbits() {
        return EndpointLookup.all(address, PATIENCE);
    }

    HttpResponse<String> http(String method, String path, String... headers) throws IOException, InterruptedException {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(master.resolve(path)).method(method, HttpRequest.BodyPublishers.noBody());
        return HttpClient.newHttpClient()
                .send(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString());
    }

    Status status() throws IOException, InterruptedException {
        return Znodes.decode(http("GET", "/rest/status").body().getBytes(UTF_8), Status.class);
    }

    /** The JVMs in this cluster's containers whose command lines hold a text, such as a container's id. */
    List<ProcessHandle> processes(String text) {
        return ProcessHandle.current()
                .descendants()
                .filter(process -> {
                    try {
                        Path about = Path.of("/proc", Long.toString(process.pid()));
                        return Files.readSymbolicLink(about.resolve("exe")).endsWith("java")
                                && Files.readSymbolicLink(about.resolve("cwd"))
                                        .toString()
                                        .contains(applicationId)
                                && Files.readString(about.resolve("cmdline")).contains(text);
                    } catch (IOException ended) {
                        return false;
                    }
                })
                .toList();
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!condition.call()) {
            assertThat(Instant.now()).as("the wait until %s", what).isBefore(deadline);
            Thread.sleep(200);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            script("stop", "--force");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
