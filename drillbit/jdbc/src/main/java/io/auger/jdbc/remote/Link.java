package io.auger.jdbc.remote;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.ByteString;
import io.auger.flight.Bearer;
import io.auger.flight.FlightMethods;
import io.auger.flight.Frame;
import io.auger.flight.FrameReceiver;
import io.auger.flight.SessionSettings;
import io.auger.flight.Transport;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientInterceptors;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.ClientCalls;
import io.grpc.stub.MetadataUtils;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.arrow.flight.impl.Flight.Action;
import org.apache.arrow.flight.impl.Flight.HandshakeRequest;
import org.apache.arrow.flight.impl.Flight.HandshakeResponse;

/** A connection to one Drillbit, and a session there. Its failures are gRPC's StatusRuntimeExceptions. */
final class Link {
    private static final int ANSWER_SECONDS = 30;

    private final InetSocketAddress address;
    private final ManagedChannel connection;
    private final Channel session;
    private final SessionSettings firstSettings;

    Link(InetSocketAddress address, String user, String password, SessionSettings wanted) {
        this.address = address;
        connection = Transport.channel(address.getHostString(), address.getPort())
                .directExecutor()
                .build();
        Metadata login = new Metadata();
        login.put(
                Bearer.AUTHORIZATION,
                "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8)));
        AtomicReference<Metadata> headers = new AtomicReference<>();
        try {
            HandshakeResponse reply = ClientCalls.blockingUnaryCall(
                    ClientInterceptors.intercept(
                            connection,
                            MetadataUtils.newAttachHeadersInterceptor(login),
                            MetadataUtils.newCaptureMetadataInterceptor(headers, new AtomicReference<>())),
                    FlightMethods.HANDSHAKE,
                    CallOptions.DEFAULT.withDeadlineAfter(ANSWER_SECONDS, SECONDS),
                    HandshakeRequest.newBuilder().setPayload(wanted.encode()).build());
            Metadata replyHeaders = headers.get();
            String token = replyHeaders == null ? null : Bearer.in(replyHeaders);
            SessionSettings granted = SessionSettings.decode(reply.getPayload());
            if (token == null || granted == null) {
                throw Status.UNIMPLEMENTED.withDescription("it is not Auger").asRuntimeException();
            }
            firstSettings = granted;
            session = ClientInterceptors.intercept(connection, Bearer.presenting(token));
        } catch (RuntimeException e) {
            connection.shutdownNow();
            throw e;
        }
    }

    static String name(InetSocketAddress address) {
        return address.getHostString() + ":" + address.getPort();
    }

    InetSocketAddress address() {
        return address;
    }

    SessionSettings firstSettings() {
        return firstSettings;
    }

    FrameReceiver exchange(List<Frame> request) {
        return new FrameReceiver(
                session.newCall(FlightMethods.DO_EXCHANGE, CallOptions.DEFAULT), new Metadata(), request);
    }

    /** The body of the action's last result, if any. */
    ByteString act(String type, ByteString body, CallOptions options) {
        ByteString reply = ByteString.EMPTY;
        var results = ClientCalls.blockingServerStreamingCall(
                session,
                FlightMethods.DO_ACTION,
                options,
                Action.newBuilder().setType(type).setBody(body).build());
        while (results.hasNext()) {
            reply = results.next().getBody();
        }
        return reply;
    }

    /** Disconnects once the results that are still being read have ended. */
    void leave() {
        connection.shutdown();
    }

    /** Waits for the session to end, so that its temporary tables are gone on return. */
    void close() {
        try {
            act("CloseSession", ByteString.EMPTY, CallOptions.DEFAULT.withDeadlineAfter(ANSWER_SECONDS, SECONDS));
        } catch (StatusRuntimeException e) {
            // The session ends with its connection in any case.
        } finally {
            connection.shutdownNow();
        }
    }
}
