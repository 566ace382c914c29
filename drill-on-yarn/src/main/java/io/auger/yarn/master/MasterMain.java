package io.auger.yarn.master;

import static java.util.Objects.requireNonNull;

import io.auger.cluster.Network;
import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.discovery.ClusterAddress;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.SecretFile;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.yarn.shared.Recipe;
import io.auger.yarn.shared.YarnSettings;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The main class of the ApplicationMaster's container. If it fails, YARN starts another, and the Drillbits run on. */
public final class MasterMain {
    private static final Logger LOG = LoggerFactory.getLogger(MasterMain.class);

    /** Less than the ten minutes that YARN gives a master to register. */
    private static final Duration ZOOKEEPER_PATIENCE = Duration.ofMinutes(8);

    private MasterMain() {}

    public static void main(String[] arguments) {
        try {
            run();
            System.exit(0);
        } catch (Exception | Error e) {
            LOG.error("The master failed", e);
            // YARN shows the end of this stream as the application's diagnostics.
            System.err.println(e instanceof AugerException ? e.getMessage() : e.toString());
            System.exit(1);
        }
    }

    private static void run() throws IOException, YarnException, InterruptedException {
        BootConfig boot = BootConfig.load(Map.of());
        YarnSettings settings = new YarnSettings(Path.of(boot.text(BootConfig.DIRECTORY, "")));
        ClusterSecret secret = requireNonNull(SecretFile.of(Recipe.SECRET).read());
        ZooKeeperConnection zooKeeper = connect(boot, secret);
        Znodes znodes = new Znodes(zooKeeper);
        Znodes.Memory memory = znodes.read(Znodes.MEMORY, Znodes.Memory.class);

        Containers containers = new Containers();
        Registry registry = new Registry(zooKeeper, containers::isOwn);
        Survey survey = new Survey(boot, zooKeeper, settings, registry);
        Board board = new Board(memory.wanted(), settings, containers, registry);
        Network network = new Network(boot);
        Site site = new Site(board, new Controls(board, containers, survey), settings, secret, network.host());
        int port = network.listen(YarnSettings.PREFIX + ".http.port", settings.number("http.port"), site::listen);

        Set<String> running = containers.register(network.host(), port);
        new Master(board, containers, registry, survey, znodes, settings).run(memory, running);
        zooKeeper.close();
    }

    private static ZooKeeperConnection connect(BootConfig boot, ClusterSecret secret) {
        Instant deadline = Instant.now().plus(ZOOKEEPER_PATIENCE);
        ClusterAddress address = ClusterAddress.configured(boot::text);
        while (true) {
            try {
                return new ZooKeeperConnection(address, secret, boot);
            } catch (AugerException e) {
                if (Instant.now().isAfter(deadline)) {
                    throw e;
                }
                LOG.warn("{}", e.getMessage());
            }
        }
    }
}
