package io.auger.sandbox;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A small cluster's servers in this JVM, with their data and configuration in one directory. */
public final class Sandbox implements AutoCloseable {
    private record Offer(String name, boolean isAlwaysOn, Service.Starter starter) {}

    /** In the order of starting. */
    private static final List<Offer> OFFERS = List.of(
            new Offer("zookeeper", true, ZooKeeperService::new),
            new Offer("hdfs", true, HdfsService::new),
            new Offer("yarn", true, YarnService::new),
            new Offer("hive", false, HiveService::new),
            new Offer("hbase", false, HBaseService::new));

    private final Path directory;
    private final Site site;
    private final Deque<Service> running = new ArrayDeque<>();

    private Sandbox(Path directory) {
        this.directory = directory;
        site = new Site(directory);
    }

    /**
     * Returns when all is ready. A directory that was used before keeps its data.
     *
     * @param extras the names of services that do not start by default
     */
    public static Sandbox start(Path directory, Set<String> extras) throws Exception {
        List<String> names = OFFERS.stream().map(Offer::name).toList();
        if (!names.containsAll(extras)) {
            throw new IllegalArgumentException("The sandbox's services are " + names + ", not " + extras);
        }
        Sandbox sandbox = new Sandbox(Files.createDirectories(directory).toRealPath());
        try {
            for (Offer offer : OFFERS) {
                if (offer.isAlwaysOn || extras.contains(offer.name)) {
                    sandbox.start(offer);
                }
            }
            sandbox.site.write();
            return sandbox;
        } catch (Exception | Error e) {
            sandbox.close();
            throw e;
        }
    }

    private void start(Offer offer) throws Exception {
        Service service = offer.starter.start(this);
        running.push(service);
        service.describe(site);
    }

    /** Starts a service unless it is running, and adds it to the site. */
    public <S extends Service> S add(String name, Class<S> kind) throws Exception {
        if (running.stream().noneMatch(kind::isInstance)) {
            start(OFFERS.stream()
                    .filter(offer -> offer.name.equals(name))
                    .findFirst()
                    .orElseThrow());
            site.write();
        }
        return service(kind);
    }

    public Path directory() {
        return directory;
    }

    /** The variables that point Auger's scripts here. */
    public Map<String, String> environment() {
        return site.environment();
    }

    public <S extends Service> S service(Class<S> kind) {
        return running.stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(kind.getSimpleName() + " is not running"));
    }

    @Override
    public void close() {
        while (!running.isEmpty()) {
            running.pop().close();
        }
    }
}
