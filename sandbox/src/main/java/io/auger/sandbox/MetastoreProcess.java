package io.auger.sandbox;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A real Hive metastore on loopback, in a process of its own since its libraries clash with others. */
public final class MetastoreProcess implements AutoCloseable {
    static final String READY = "The metastore is ready";

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Path directory;
    private final String warehouse;
    private final int port;
    private @Nullable Process process;

    /** @param directory keeps the metastore's database and log */
    public MetastoreProcess(Path directory, String warehouse) throws IOException {
        this.directory = Files.createDirectories(directory);
        this.warehouse = warehouse;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
    }

    public int port() {
        return port;
    }

    public String uri() {
        return "thrift://127.0.0.1:" + port;
    }

    /** Returns when it answers. After {@link #close} it starts again, on the same port and with the same tables. */
    public void start() throws IOException, InterruptedException {
        Path log = directory.resolve("metastore.log");
        Process started = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx768m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath(),
                        "io.auger.sandbox.MetastoreMain",
                        Integer.toString(port),
                        warehouse)
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        process = started;
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!Files.readString(log, StandardCharsets.ISO_8859_1).contains(READY)) {
            if (started.waitFor(100, TimeUnit.MILLISECONDS) || Instant.now().isAfter(deadline)) {
                close();
                throw new IOException("The metastore did not start: see " + log);
            }
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroy();
            process.onExit().join();
        }
    }

    /** The build leaves the list of the metastore's jars beside this module's classes. */
    private static String classPath() throws IOException {
        try {
            Path own = Path.of(MetastoreProcess.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return own + File.pathSeparator + Files.readString(own.resolveSibling("metastore-classpath"));
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }
}
