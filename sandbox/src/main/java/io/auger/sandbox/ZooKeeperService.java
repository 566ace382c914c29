package io.auger.sandbox;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;

/** One ZooKeeper server. */
public final class ZooKeeperService implements Service {
    private static final int TICK_MILLIS = 1000;
    private static final int UNLIMITED_CLIENTS = 0;

    private final File data;
    private final int port;
    private ServerCnxnFactory listener;

    ZooKeeperService(Sandbox sandbox) throws IOException, InterruptedException {
        // Without this, each log file starts out at 64 MB.
        System.setProperty("zookeeper.preAllocSize", "1024");
        data = sandbox.directory().resolve("zookeeper").toFile();
        listener = listen(data, 0);
        port = listener.getLocalPort();
    }

    public String connectString() {
        return "127.0.0.1:" + port;
    }

    /** Stops it if it runs, and starts it with the same port and data. */
    public void restart() throws IOException, InterruptedException {
        close();
        listener = listen(data, port);
    }

    @Override
    public void describe(Site site) {
        site.setting("drill.exec.zk.connect", connectString());
    }

    @Override
    public void close() {
        listener.shutdown();
    }

    private static ServerCnxnFactory listen(File data, int port) throws IOException, InterruptedException {
        ServerCnxnFactory listener = ServerCnxnFactory.createFactory(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), port), UNLIMITED_CLIENTS);
        listener.startup(new ZooKeeperServer(data, data, TICK_MILLIS));
        return listener;
    }
}
