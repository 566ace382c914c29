package io.auger.cluster;

import com.google.common.base.Throwables;
import io.auger.discovery.Endpoint;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.net.DNSToSwitchMapping;
import org.apache.hadoop.net.ScriptBasedMapping;
import org.apache.hadoop.util.ReflectionUtils;

/** Where a Drillbit listens, and the host and rack by which others know it. */
public final class Network {
    private static final String BIND_ADDRESS = "drill.exec.rpc.bind_addr";
    private static final String PORT_HUNT = "drill.exec.port_hunt";
    private static final int MAX_PORT = 65_535;
    private static final int HUNTED_PORTS = 100;

    /** Starts a server. A failure, which is taken to mean that the address is not free, leaves nothing running. */
    public interface Binder<T> {
        T bind(InetSocketAddress address) throws IOException;
    }

    private final BootConfig boot;
    private final InetAddress bindAddress;
    private final String host;

    public Network(BootConfig boot) {
        this.boot = boot;
        try {
            bindAddress = InetAddress.getByName(boot.text(BIND_ADDRESS, "0.0.0.0"));
            String named = boot.text(BootConfig.HOST, System.getenv().getOrDefault("DRILL_HOST_NAME", ""));
            if (!named.isBlank()) {
                host = named.strip();
            } else {
                host = bindAddress.isAnyLocalAddress()
                        ? InetAddress.getLocalHost().getCanonicalHostName()
                        : boot.text(BIND_ADDRESS, "");
            }
        } catch (UnknownHostException e) {
            throw new AugerException(
                    "Cannot find this Drillbit's address (" + e.getMessage() + "). Check " + BIND_ADDRESS
                            + ", or set DRILL_HOST_NAME",
                    e);
        }
    }

    public String host() {
        return host;
    }

    String rack() {
        String rack = boot.text("drill.exec.rack");
        if (rack != null) {
            return rack.startsWith("/") ? rack : "/" + rack;
        }
        return Network.class.getResource("/core-site.xml") == null ? Endpoint.DEFAULT_RACK : Topology.rackOf(host);
    }

    /** Starts a server on the port that a setting names, or with port hunting on the first free one from there. */
    public <T> T listen(String setting, int defaultPort, Binder<T> binder) {
        return listen(setting, defaultPort, boot.flag(PORT_HUNT, false), binder);
    }

    /** @param hunts whether to try the next ports if that one is taken */
    <T> T listen(String setting, int defaultPort, boolean hunts, Binder<T> binder) {
        long first = boot.number(setting, defaultPort);
        if (first < 0 || first > MAX_PORT) {
            throw new AugerException("The setting " + setting + " must be a port from 0 to 65535, but is " + first);
        }
        long last = first > 0 && hunts ? Math.min(MAX_PORT, first + HUNTED_PORTS) : first;
        for (int port = (int) first; ; port++) {
            try {
                return binder.bind(new InetSocketAddress(bindAddress, port));
            } catch (IOException | AugerException e) {
                if (port == last) {
                    throw new AugerException(
                            "Cannot listen on " + bindAddress.getHostAddress() + ":" + first + ": "
                                    + Throwables.getRootCause(e).getMessage() + ". Change " + setting
                                    + " (0 picks a free port), or set " + PORT_HUNT,
                            e);
                }
            }
        }
    }

    /** A class of its own, so that Hadoop loads only where it is configured. */
    private static final class Topology {
        static String rackOf(String host) {
            Configuration hadoop = new Configuration();
            DNSToSwitchMapping mapping = ReflectionUtils.newInstance(
                    hadoop.getClass(
                            CommonConfigurationKeysPublic.NET_TOPOLOGY_NODE_SWITCH_MAPPING_IMPL_KEY,
                            ScriptBasedMapping.class,
                            DNSToSwitchMapping.class),
                    hadoop);
            List<String> racks = mapping.resolve(List.of(host));
            return racks == null || racks.isEmpty() || racks.get(0) == null ? Endpoint.DEFAULT_RACK : racks.get(0);
        }
    }
}
