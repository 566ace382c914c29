package io.auger.discovery;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * A Drillbit as it shows itself to the cluster and to clients.
 *
 * @param id unique to one run of the Drillbit, and the name of its znode
 * @param httpPort 0 if it serves no HTTP
 * @param threads how many of a query's tasks it runs at once
 */
public record Endpoint(
        String id,
        String host,
        String rack,
        int userPort,
        int bitPort,
        int httpPort,
        String version,
        State state,
        int threads)
        implements Serializable {
    /** Hadoop's name for the rack of a host that no topology places. */
    public static final String DEFAULT_RACK = "/default-rack";

    /** Only an ONLINE Drillbit is given new work. A QUIESCENT one finishes what it has. */
    public enum State {
        STARTUP,
        ONLINE,
        QUIESCENT,
        OFFLINE
    }

    public boolean isOnline() {
        return state == State.ONLINE;
    }

    public Endpoint in(State other) {
        return new Endpoint(id, host, rack, userPort, bitPort, httpPort, version, other, threads);
    }

    /** Its znode's content: Java properties, to which a later version may add keys. */
    public byte[] encode() {
        Properties keys = new Properties();
        keys.setProperty("id", id);
        keys.setProperty("host", host);
        keys.setProperty("rack", rack);
        keys.setProperty("userPort", Integer.toString(userPort));
        keys.setProperty("bitPort", Integer.toString(bitPort));
        keys.setProperty("httpPort", Integer.toString(httpPort));
        keys.setProperty("version", version);
        keys.setProperty("state", state.name());
        keys.setProperty("threads", Integer.toString(threads));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            keys.store(bytes, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Null if the znode is something else's, such as an Apache Drill Drillbit's. */
    public static @Nullable Endpoint decode(byte @Nullable [] znode) {
        if (znode == null) {
            return null;
        }
        try {
            Properties keys = new Properties();
            keys.load(new ByteArrayInputStream(znode));
            return new Endpoint(
                    required(keys, "id"),
                    required(keys, "host"),
                    required(keys, "rack"),
                    Integer.parseInt(required(keys, "userPort")),
                    Integer.parseInt(required(keys, "bitPort")),
                    Integer.parseInt(required(keys, "httpPort")),
                    required(keys, "version"),
                    State.valueOf(required(keys, "state")),
                    Integer.parseInt(required(keys, "threads")));
        } catch (IOException | IllegalArgumentException e) {
            return null;
        }
    }

    private static String required(Properties keys, String name) {
        String value = keys.getProperty(name);
        if (value == null) {
            throw new IllegalArgumentException("no " + name);
        }
        return value;
    }

    /** As messages name it. */
    @Override
    public String toString() {
        return host + ":" + userPort;
    }
}
