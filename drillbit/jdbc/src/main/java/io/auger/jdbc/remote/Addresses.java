package io.auger.jdbc.remote;

import io.auger.discovery.ClusterAddress;
import io.auger.discovery.EndpointLookup;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The Drillbits that a URL names, outright or through ZooKeeper. */
public final class Addresses {
    private static final Pattern DRILLBIT = Pattern.compile("(?:\\[([\\p{XDigit}:.]+)]|([\\w.-]+))(?::(\\d{1,5}))?");
    private static final int USER_PORT = 31010;
    private static final int MAX_PORT = 65_535;

    private final Map<String, String> properties;
    private final BootConfig boot;

    public Addresses(Map<String, String> properties) {
        this.properties = properties;
        Map<String, String> settings = new HashMap<>(properties);
        String site = site();
        if (site != null && System.getProperty(BootConfig.DIRECTORY) == null) {
            settings.putIfAbsent(BootConfig.DIRECTORY, site);
        }
        boot = BootConfig.load(settings);
    }

    /** Outside Auger's scripts, the configuration is on the class path, as for Drill's driver, or in DRILL_CONF_DIR. */
    private static @Nullable String site() {
        URL file = Addresses.class.getResource("/drill-override.conf");
        return file != null && file.getProtocol().equals("file")
                ? Path.of(URI.create(file.toString())).resolveSibling(".").toString()
                : System.getenv("DRILL_CONF_DIR");
    }

    /** In random order, and as they are now. */
    List<InetSocketAddress> lookUp() {
        List<InetSocketAddress> addresses = new ArrayList<>();
        String listed = properties.get("drillbit");
        if (listed == null) {
            EndpointLookup.online(cluster(), Duration.ofMillis(boot.number("drill.exec.zk.timeout", 5_000)))
                    .forEach(
                            found -> addresses.add(InetSocketAddress.createUnresolved(found.host(), found.userPort())));
        } else {
            for (String entry : listed.split(",", -1)) {
                addresses.add(parse(entry.replaceAll("\\s*:\\s*", ":").strip()));
            }
            Collections.shuffle(addresses);
        }
        return addresses;
    }

    private ClusterAddress cluster() {
        return ClusterAddress.parse(properties.getOrDefault("zk", ""), ClusterAddress.configured(boot::text));
    }

    /** Whether all of them belong to the cluster that the site directory names. */
    public boolean areInSiteCluster() {
        Addresses site = new Addresses(Map.of());
        return properties.containsKey("drillbit")
                ? resolved(site.lookUp()).containsAll(resolved(lookUp()))
                : cluster().equals(site.cluster());
    }

    @SuppressWarnings("AddressSelection") // A name's first address is the one that a connection tries first.
    private static List<InetSocketAddress> resolved(List<InetSocketAddress> addresses) {
        return addresses.stream()
                .map(named -> new InetSocketAddress(named.getHostString(), named.getPort()))
                .toList();
    }

    private InetSocketAddress parse(String entry) {
        Matcher parts = DRILLBIT.matcher(entry);
        if (parts.matches()) {
            long port = parts.group(3) == null
                    ? boot.number("drill.exec.rpc.user.server.port", USER_PORT)
                    : Integer.parseInt(parts.group(3));
            if (port > 0 && port <= MAX_PORT) {
                return InetSocketAddress.createUnresolved(parts.group(parts.group(1) == null ? 2 : 1), (int) port);
            }
        }
        throw new AugerException("'" + entry + "' is not a Drillbit's address: write drillbit=host1:31010,host2:31010");
    }
}
