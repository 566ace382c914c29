package io.auger.flightsql;

import static io.grpc.Metadata.ASCII_STRING_MARSHALLER;
import static java.util.Objects.requireNonNull;

import io.auger.flight.Bearer;
import io.auger.flight.DriverProtocol.Refusal;
import io.auger.flight.SessionSettings;
import io.auger.sdk.AugerException;
import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import io.auger.server.admission.Caller;
import io.grpc.Attributes;
import io.grpc.Grpc;
import io.grpc.Metadata;
import io.grpc.ServerTransportFilter;
import io.grpc.Status;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Admits each call, and finds its session: by a token, which comes as a bearer or a cookie, or else by its connection.
 *
 * <p>A session ends with the connection that opened it. Unless it had temporary tables, its settings are kept for a
 * while, since gRPC clients drop an idle connection and quietly make another.
 */
final class Sessions extends ServerTransportFilter {
    private static final String TOKEN_PREFIX = "auger-session-";
    private static final Pattern TOKEN = Pattern.compile(TOKEN_PREFIX + "[-0-9a-f]+");
    private static final Metadata.Key<String> COOKIE = Metadata.Key.of("cookie", ASCII_STRING_MARSHALLER);
    private static final Metadata.Key<String> SET_COOKIE = Metadata.Key.of("set-cookie", ASCII_STRING_MARSHALLER);
    private static final Metadata.Key<String> SCHEMA = Metadata.Key.of("schema", ASCII_STRING_MARSHALLER);
    private static final Attributes.Key<Connection> CONNECTION = Attributes.Key.create("connection");
    private static final int MAX_DORMANT = 1_000;
    private static final int MAX_OF_ONE_CONNECTION = 1_000;

    private static final class Connection {
        final List<Client> clients = new ArrayList<>();
        // By the authorization header that was admitted, for clients that keep no token.
        final Map<String, Client> tokenless = new HashMap<>();
        boolean isClosed;
    }

    private record Dormant(String user, SessionSettings settings) {}

    private final Drillbit drillbit;
    private final Admission admission;
    private final Workload workload;
    private final Map<String, Client> live = new HashMap<>();
    private final Map<String, Dormant> dormant = new LinkedHashMap<>();

    Sessions(Drillbit drillbit, Admission admission, Workload workload) {
        this.drillbit = drillbit;
        this.admission = admission;
        this.workload = workload;
    }

    @Override
    public Attributes transportReady(Attributes transport) {
        return transport.toBuilder().set(CONNECTION, new Connection()).build();
    }

    @Override
    public void transportTerminated(@Nullable Attributes transport) {
        Connection connection = transport == null ? null : transport.get(CONNECTION);
        if (connection != null) {
            workload.execute(() -> retire(connection).forEach(Client::close));
        }
    }

    private List<Client> retire(Connection connection) {
        synchronized (connection) {
            connection.isClosed = true;
            for (Client client : connection.clients) {
                boolean canResume = !client.isClosed() && !client.session().hasTemporaryTables();
                Dormant rest = canResume ? new Dormant(client.user(), client.settings()) : null;
                synchronized (this) {
                    live.remove(client.token());
                    if (rest != null && dormant.put(client.token(), rest) == null && dormant.size() > MAX_DORMANT) {
                        dormant.remove(dormant.keySet().iterator().next());
                    }
                }
            }
            return connection.clients;
        }
    }

    synchronized int count() {
        return (int) live.values().stream().filter(client -> !client.isClosed()).count();
    }

    /** A handshake always opens a session. The reply's headers get its token. */
    Client admit(Attributes transport, Metadata headers, boolean isHandshake, Metadata replyHeaders) {
        Connection connection = requireNonNull(transport.get(CONNECTION));
        String authorization = Objects.requireNonNullElse(headers.get(Bearer.AUTHORIZATION), "");
        Matcher token = TOKEN.matcher(authorization + " " + headers.get(COOKIE));
        synchronized (connection) {
            if (!isHandshake && token.find()) {
                return resume(token.group(), connection);
            }
            Client client = isHandshake ? null : connection.tokenless.get(authorization);
            if (client == null || client.isClosed()) {
                String schema = Objects.requireNonNullElse(headers.get(SCHEMA), "");
                client = open(
                        TOKEN_PREFIX + UUID.randomUUID(),
                        new Dormant(user(transport, authorization), SessionSettings.wanted(schema, Map.of())),
                        connection);
                connection.tokenless.put(authorization, client);
            }
            Bearer.put(replyHeaders, client.token());
            replyHeaders.put(SET_COOKIE, "auger_session=" + client.token());
            return client;
        }
    }

    private String user(Attributes transport, String authorization) {
        try {
            return admission.admit(Caller.of(
                    (InetSocketAddress) requireNonNull(transport.get(Grpc.TRANSPORT_ATTR_LOCAL_ADDR)),
                    (InetSocketAddress) requireNonNull(transport.get(Grpc.TRANSPORT_ATTR_REMOTE_ADDR)),
                    authorization));
        } catch (AugerException refusal) {
            throw Status.UNAUTHENTICATED.withDescription(refusal.getMessage()).asRuntimeException();
        }
    }

    private Client resume(String token, Connection connection) {
        Dormant rest;
        synchronized (this) {
            Client client = live.get(token);
            if (client != null && !client.isClosed()) {
                return client;
            }
            rest = dormant.remove(token);
        }
        if (rest == null) {
            throw Refusal.SESSION_ENDED.exception();
        }
        return open(token, rest, connection);
    }

    private Client open(String token, Dormant start, Connection connection) {
        workload.refuseIfDraining();
        if (connection.isClosed) {
            throw Refusal.SESSION_ENDED.exception();
        }
        synchronized (this) {
            connection.clients.removeIf(client -> client.isClosed() && live.remove(client.token(), client));
        }
        if (connection.clients.size() >= MAX_OF_ONE_CONNECTION) {
            throw new AugerException("One connection may hold up to " + MAX_OF_ONE_CONNECTION + " sessions");
        }
        Client client = new Client(token, start.user, drillbit.openSession(start.user, Map.of()), workload);
        client.adopt(start.settings);
        connection.clients.add(client);
        synchronized (this) {
            live.put(token, client);
        }
        return client;
    }
}
