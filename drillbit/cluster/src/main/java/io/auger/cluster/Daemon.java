package io.auger.cluster;

import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.ServiceLoader;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The main class of a Drillbit's process. SIGTERM stops it at once; a drain file stops it gracefully. */
public final class Daemon {
    /** The setting that names the file whose appearance asks for a graceful stop. */
    private static final String DRAIN_FILE = "auger.drain-file";

    private static final Logger LOG = LoggerFactory.getLogger(Daemon.class);
    private static final long POLL_MILLIS = 200;

    private Daemon() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, failure) -> LOG.error("The thread {} failed", thread.getName(), failure));
        String drainFile;
        ClusterDrillbit drillbit;
        try {
            BootConfig boot = BootConfig.load(Map.of());
            drainFile = boot.text(DRAIN_FILE);
            drillbit = ClusterDrillbit.start(boot);
        } catch (RuntimeException | LinkageError e) {
            LOG.error("The Drillbit cannot start", e);
            System.err.println(e instanceof AugerException ? e.getMessage() : e.toString());
            System.exit(1);
            return;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(drillbit::close, "auger-shutdown"));

        ServiceLoader.load(Companion.class).forEach(companion -> companion.accompany(drillbit, drillbit::requestDrain));
        // drillbit.sh waits for this line.
        System.out.println(
                "Drillbit is up at " + drillbit.members().self() + ", in jdbc:drill:zk=" + drillbit.address());
        while (drainFile == null || !Files.deleteIfExists(Path.of(drainFile))) {
            if (drillbit.awaitDrainRequest(POLL_MILLIS)) {
                break;
            }
        }
        drillbit.drain();
        System.exit(0);
    }
}
