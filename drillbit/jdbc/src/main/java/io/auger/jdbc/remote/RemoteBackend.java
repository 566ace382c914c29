package io.auger.jdbc.remote;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import io.auger.arrow.ArrowSchemas;
import io.auger.arrow.ArrowStreams;
import io.auger.flight.DriverProtocol;
import io.auger.flight.DriverProtocol.Refusal;
import io.auger.flight.SessionSettings;
import io.auger.flight.Statuses;
import io.auger.jdbc.backend.Backend;
import io.auger.jdbc.backend.Parameter;
import io.auger.jdbc.backend.Results;
import io.auger.jdbc.backend.Signature;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.grpc.CallOptions;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionClosePreparedStatementRequest;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionCreatePreparedStatementRequest;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionCreatePreparedStatementResult;
import org.jspecify.annotations.Nullable;

/** A session on one of a cluster's Drillbits. It moves to another, with its settings, when that one drains or dies. */
public final class RemoteBackend implements Backend {
    /** How often one statement is sent elsewhere. Few, since it may itself be what kills Drillbits. */
    static final int MAX_MOVES = 2;

    static {
        // The one-jar driver hides Unsafe from Netty, which would log a complaint. The key is renamed there too, so no
        // other Netty sees it.
        if (Status.class.getName().startsWith("io.auger.")) {
            System.setProperty("io.netty.noUnsafe", "true");
        }
    }

    private final Addresses addresses;
    private final String user;
    private final String password;
    private final int tries;
    private volatile SessionSettings settings;
    private volatile Link link;
    private volatile boolean isClosed;

    public RemoteBackend(String user, Map<String, String> properties) {
        refuseWhatWouldBeIgnored(properties);
        this.user = user;
        addresses = new Addresses(properties);
        password = properties.getOrDefault("password", "");
        tries = tries(properties.getOrDefault("tries", "5"));
        String quote = properties.get("quoting_identifiers");
        link = connect(
                SessionSettings.wanted(
                        properties.getOrDefault("schema", ""),
                        quote == null ? Map.of() : Map.of("planner.parser.quoting_identifiers", quote)),
                null);
        settings = link.firstSettings();
    }

    /** Whoever asks for encryption, or to act as another user, must not get a connection without it. */
    private static void refuseWhatWouldBeIgnored(Map<String, String> properties) {
        for (String name : List.of("enableTLS", "sasl_encrypt", "principal", "keytab", "impersonation_target")) {
            String value = properties.getOrDefault(name, "");
            if (!value.isEmpty() && !value.equalsIgnoreCase("false")) {
                throw new AugerException("The connection property " + name + " is not supported");
            }
        }
    }

    private static int tries(String text) {
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw new AugerException("tries must be a whole number above 0, not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    private Link connect(SessionSettings wanted, @Nullable InetSocketAddress lastResort) {
        List<InetSocketAddress> candidates = addresses.lookUp();
        candidates.sort(Comparator.comparing(address -> address.equals(lastResort)));
        List<String> failures = new ArrayList<>();
        boolean wasRefused = false;
        for (InetSocketAddress address : candidates.subList(0, Math.min(tries, candidates.size()))) {
            try {
                return new Link(address, user, password, wanted);
            } catch (StatusRuntimeException e) {
                if (e.getStatus().getCode() == Status.Code.INVALID_ARGUMENT) {
                    throw new AugerException(Statuses.message(e), e);
                }
                wasRefused |= e.getStatus().getCode() == Status.Code.UNAUTHENTICATED;
                failures.add("Cannot connect to the Drillbit at " + Link.name(address) + ": " + Statuses.message(e));
            }
        }
        String message = String.join("\n", failures);
        throw wasRefused ? new AccessRefused(message) : new AugerException(message);
    }

    Link link() {
        return link;
    }

    /** Whether a call failed because of where it was sent. */
    static boolean callsForAMove(StatusRuntimeException failure) {
        return Refusal.SESSION_ENDED.explains(failure) || Statuses.isLostConnection(failure);
    }

    synchronized void moveFrom(Link broken) {
        if (link == broken && !isClosed) {
            boolean losesTables = settings.hasTemporaryTables();
            link = connect(settings, broken.address());
            settings = link.firstSettings();
            broken.leave();
            // The statement might otherwise read a lasting table of the same name.
            if (losesTables) {
                throw new AugerException("The session at " + Link.name(broken.address())
                        + " has ended, and its temporary tables with it. The connection goes on without them");
            }
        }
    }

    void settingsAre(ByteString note) {
        settings = requireNonNull(SessionSettings.decode(note));
    }

    @Override
    public String schema() {
        return settings.schema();
    }

    @Override
    public char identifierQuote() {
        return settings.identifierQuote();
    }

    @Override
    public Results start(String sql, List<Parameter> parameters) {
        return new RemoteResults(this, sql, parameters);
    }

    @Override
    public Signature describe(String sql) {
        for (int moves = 0; ; moves++) {
            Link used = link;
            try {
                return describe(sql, used);
            } catch (StatusRuntimeException e) {
                if (moves == MAX_MOVES || !callsForAMove(e)) {
                    throw new AugerException(Statuses.message(e), e);
                }
                moveFrom(used);
            } catch (IOException e) {
                throw new AugerException("The Drillbit's reply is damaged: " + e.getMessage(), e);
            }
        }
    }

    private static Signature describe(String sql, Link used) throws IOException {
        Any request = Any.pack(
                ActionCreatePreparedStatementRequest.newBuilder().setQuery(sql).build());
        ActionCreatePreparedStatementResult prepared = Any.parseFrom(
                        used.act("CreatePreparedStatement", request.toByteString(), CallOptions.DEFAULT))
                .unpack(ActionCreatePreparedStatementResult.class);
        Any release = Any.pack(ActionClosePreparedStatementRequest.newBuilder()
                .setPreparedStatementHandle(prepared.getPreparedStatementHandle())
                .build());
        used.act("ClosePreparedStatement", release.toByteString(), CallOptions.DEFAULT);
        List<Field> columns = fields(prepared.getDatasetSchema());
        return new Signature(
                columns.equals(DriverProtocol.UNKNOWN_COLUMNS) ? List.of() : columns,
                fields(prepared.getParameterSchema()).stream().map(Field::type).toList());
    }

    private static List<Field> fields(ByteString schema) throws IOException {
        return ArrowSchemas.decode(requireNonNull(ArrowStreams.read(schema.newInput())));
    }

    @Override
    public synchronized void close() {
        isClosed = true;
        link.close();
    }
}
