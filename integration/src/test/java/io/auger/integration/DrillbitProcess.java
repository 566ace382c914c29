package io.auger.integration;

import io.auger.discovery.ClusterAddress;
import io.auger.discovery.Endpoint;
import io.auger.discovery.EndpointLookup;
import io.auger.sandbox.ZooKeeperService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A real Drillbit on one of the sandbox's hosts, run by {@code drillbit.sh}. Closing it kills it. */
final class DrillbitProcess implements AutoCloseable {
    final ClusterAddress cluster;
    final Path logs;

    private final String host;
    private final Map<String, String> variables = new HashMap<>();

    /** @param clusterId keeps a test's Drillbits and configuration apart from those of other tests */
    DrillbitProcess(String clusterId, String host, String... jvmOptions) throws IOException {
        this.host = host;
        cluster = new ClusterAddress(
                Product.SANDBOX.service(ZooKeeperService.class).connectString(), "drill", clusterId);
        logs = Files.createTempDirectory(Product.SANDBOX.directory(), clusterId + "-" + host + "-");
        variables.put("DRILL_HOST_NAME", host);
        variables.put("DRILL_LOG_DIR", logs.toString());
        variables.put(
                "DRILLBIT_JAVA_OPTS",
                "-Ddrill.exec.rpc.user.server.port=0 -Ddrill.exec.rpc.bit.server.port=0 -Ddrill.exec.cluster-id="
                        + clusterId + " " + String.join(" ", jvmOptions));
        Runtime.getRuntime().addShutdownHook(new Thread(this::kill));
    }

    /** Returns when it is up. */
    DrillbitProcess start() throws IOException, InterruptedException {
        script("start").output();
        return this;
    }

    Product.Outcome script(String... arguments) throws IOException, InterruptedException {
        return Product.run(variables, "drillbit.sh", arguments);
    }

    /** That of the one Drillbit which the cluster has on this host. */
    Endpoint endpoint() {
        return EndpointLookup.all(cluster, Duration.ofSeconds(20)).stream()
                .filter(endpoint -> endpoint.host().equals(host))
                .findFirst()
                .orElseThrow();
    }

    /** A connection whose queries have this Drillbit as their foreman. */
    Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:drill:drillbit=" + endpoint());
    }

    /** Empty if it does not run. */
    Optional<ProcessHandle> process() {
        try {
            return ProcessHandle.of(Long.parseLong(
                            Files.readString(logs.resolve("drillbit.pid")).strip()))
                    .filter(process -> process.info().command().orElse("").endsWith("/java"));
        } catch (IOException notStarted) {
            return Optional.empty();
        }
    }

    /** Sends SIGKILL. */
    void kill() {
        process().ifPresent(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() {
        kill();
    }
}
