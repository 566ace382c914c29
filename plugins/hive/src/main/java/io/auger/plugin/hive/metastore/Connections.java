package io.auger.plugin.hive.metastore;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore;
import org.apache.thrift.TConfiguration;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TCompactProtocol;
import org.apache.thrift.transport.TSocket;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;
import org.apache.thrift.transport.layered.TFramedTransport;
import org.jspecify.annotations.Nullable;

/** Lends each call a connection of its own, to whichever of the metastore's addresses answers. */
final class Connections {
    interface Call<T> {
        T on(ThriftHiveMetastore.Client client) throws TException;
    }

    private record Link(String user, ThriftHiveMetastore.Client client) {
        void close() {
            client.getInputProtocol().getTransport().close();
        }
    }

    private static final String PREFIX = "hive.metastore.";
    private static final int CONNECT_MILLIS = 3000;
    private static final int MAX_IDLE = 16;

    private final String plugin;
    private final List<URI> addresses;
    private final int answerMillis;
    private final boolean isFramed;
    private final boolean isCompact;
    private final Queue<Link> idle = new ArrayBlockingQueue<>(MAX_IDLE);
    private final AtomicInteger lastGood = new AtomicInteger();

    Connections(String plugin, Map<String, String> settings) {
        this.plugin = plugin;
        String uris = settings.getOrDefault(PREFIX + "uris", settings.getOrDefault("metastore.thrift.uris", ""));
        addresses =
                Stream.of(uris.strip().split("\\s*,\\s*")).map(this::address).toList();
        answerMillis = millis(settings.getOrDefault(PREFIX + "client.socket.timeout", "20s"));
        isFramed = Boolean.parseBoolean(settings.get(PREFIX + "thrift.framed.transport.enabled"));
        isCompact = Boolean.parseBoolean(settings.get(PREFIX + "thrift.compact.protocol.enabled"));
        for (String unsupported : List.of("sasl.enabled", "use.SSL")) {
            if (Boolean.parseBoolean(settings.get(PREFIX + unsupported))) {
                throw new AugerException(
                        "The plugin " + plugin + " sets " + PREFIX + unsupported + ", which Auger does not support");
            }
        }
    }

    /** Every call only reads, so one that meets a connection which has died is made again. */
    <T> T call(String user, Call<T> call) {
        Link kept = takeIdle(user);
        int first = lastGood.get();
        TException failure = null;
        for (int attempt = kept == null ? 0 : -1; attempt < addresses.size(); attempt++) {
            int index = (first + Math.max(attempt, 0)) % addresses.size();
            Link link = null;
            try {
                link = attempt < 0 ? requireNonNull(kept) : new Link(user, connect(addresses.get(index)));
                T answer = call.on(link.client);
                lastGood.set(index);
                link = idle.offer(link) ? null : link;
                return answer;
            } catch (TTransportException e) {
                failure = e;
                // An address that is silent is not waited for twice.
                attempt += attempt < 0 && e.getCause() instanceof SocketTimeoutException ? 1 : 0;
            } catch (TException e) {
                throw new AugerException(this + " refused a request: " + e.getMessage(), e);
            } finally {
                if (link != null) {
                    link.close();
                }
            }
        }
        Throwable reason = Objects.requireNonNullElse(requireNonNull(failure).getCause(), failure);
        throw new AugerException(this + " does not answer: " + reason.getMessage(), failure);
    }

    void close() {
        for (Link link = idle.poll(); link != null; link = idle.poll()) {
            link.close();
        }
    }

    @Override
    public String toString() {
        return "The Hive metastore of the plugin " + plugin + ", at "
                + addresses.stream().map(URI::toString).collect(Collectors.joining(" or ")) + ",";
    }

    private synchronized @Nullable Link takeIdle(String user) {
        Link link =
                idle.stream().filter(each -> each.user.equals(user)).findFirst().orElse(null);
        return link != null && idle.remove(link) ? link : null;
    }

    private ThriftHiveMetastore.Client connect(URI address) throws TTransportException {
        TConfiguration limits = new TConfiguration();
        limits.setMaxMessageSize(1 << 30);
        TTransport socket = new TSocket(limits, address.getHost(), address.getPort(), answerMillis, CONNECT_MILLIS);
        TTransport transport = isFramed ? new TFramedTransport(socket) : socket;
        transport.open();
        return new ThriftHiveMetastore.Client(
                isCompact ? new TCompactProtocol(transport) : new TBinaryProtocol(transport));
    }

    private URI address(String text) {
        if (!text.matches("thrift://([A-Za-z0-9.-]+|\\[[\\p{XDigit}:]+]):\\d{1,5}/?")) {
            throw new AugerException("The plugin " + plugin + " needs " + PREFIX
                    + "uris, such as thrift://host:9083, but has '" + text + "'");
        }
        return URI.create(text);
    }

    private int millis(String text) {
        Matcher time = Pattern.compile("(\\d{1,6})\\s*(ms|s|m|)[a-z]*").matcher(text.strip());
        if (!time.matches()) {
            throw new AugerException(
                    "The socket timeout of " + plugin + " must be a time such as 20s, not '" + text + "'");
        }
        long unit = time.group(2).equals("ms") ? 1 : time.group(2).equals("m") ? 60_000 : 1000;
        return (int) Math.min(Integer.MAX_VALUE, Long.parseLong(time.group(1)) * unit);
    }
}
