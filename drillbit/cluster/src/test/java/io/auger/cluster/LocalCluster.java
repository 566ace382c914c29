package io.auger.cluster;

import io.auger.discovery.SecretFile;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.curator.test.InstanceSpec;
import org.apache.curator.test.TestingServer;

/** A ZooKeeper server and Drillbits in this JVM, on loopback. */
public final class LocalCluster implements AutoCloseable {
    public final TestingServer zooKeeper;

    private final Path directory;
    private final List<ClusterDrillbit> drillbits = new ArrayList<>();

    public LocalCluster(Path directory) throws Exception {
        this.directory = directory;
        Map<String, Object> loopback = Map.of("clientPortAddress", "127.0.0.1");
        zooKeeper =
                new TestingServer(new InstanceSpec(null, -1, -1, -1, true, -1, 500, 0, loopback, "127.0.0.1"), true);
    }

    public ClusterDrillbit start(Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(Map.of(
                "drill.exec.zk.connect",
                zooKeeper.getConnectString(),
                "drill.exec.rpc.bind_addr",
                "127.0.0.1",
                "drill.exec.rpc.user.server.port",
                "0",
                "drill.exec.rpc.bit.server.port",
                "0",
                "drill.exec.http.port",
                "0",
                "drill.exec.sys.store.provider.local.path",
                directory.toString(),
                SecretFile.SETTING,
                directory.resolve("secret").toString()));
        all.putAll(settings);
        ClusterDrillbit drillbit = ClusterDrillbit.start(BootConfig.load(all));
        drillbits.add(drillbit);
        return drillbit;
    }

    /** Waits for what happens in the background. */
    public static void await(String what, Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
        while (!condition.call()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("Gave up waiting until " + what);
            }
            Thread.sleep(20);
        }
    }

    @Override
    public void close() throws IOException {
        drillbits.forEach(ClusterDrillbit::close);
        zooKeeper.close();
    }
}
