package io.auger.flightsql;

import static io.grpc.stub.ClientCalls.blockingServerStreamingCall;
import static io.grpc.stub.ClientCalls.blockingUnaryCall;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.Message;
import io.auger.flight.Bearer;
import io.auger.flight.DriverProtocol;
import io.auger.flight.FlightMethods;
import io.auger.flight.Frame;
import io.auger.flight.FrameReceiver;
import io.auger.flight.Transport;
import io.auger.sdk.AugerException;
import io.grpc.CallOptions;
import io.grpc.Channel;
import io.grpc.ClientCall;
import io.grpc.ClientInterceptors;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.Status;
import io.grpc.stub.MetadataUtils;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.arrow.flight.impl.Flight;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementQuery;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The calls that neither JDBC driver makes, and clients that misbehave. */
class ProtocolTest {
    private static final String MANY = LoopbackServer.rows(20_000, 20_000);
    private static final String ENDLESS =
            "SELECT COUNT(*) FROM (" + MANY + ") x, (" + LoopbackServer.rows(99, 99) + ") y WHERE x.s > y.s";

    @TempDir
    Path state;

    private LoopbackServer loopback;
    private ManagedChannel channel;

    private void start(LoopbackServer server) {
        loopback = server;
        connect();
    }

    private void connect() {
        channel = Transport.channel("127.0.0.1", loopback.port()).build();
    }

    @AfterEach
    void stop() throws InterruptedException {
        channel.shutdownNow();
        loopback.awaitNothingLeft();
        loopback.close();
    }

    @Test
    void everyCallIsChecked() throws Exception {
        start(new LoopbackServer(state, Map.of(), caller -> {
            throw new AugerException("Keep out");
        }));
        for (Field field : FlightMethods.class.getFields()) {
            if (field.get(null) instanceof MethodDescriptor<?, ?> method) {
                assertThat(statusOf(method, channel).getDescription())
                        .as(field.getName())
                        .isEqualTo("Keep out");
                Channel forged = ClientInterceptors.intercept(channel, Bearer.presenting("auger-session-0"));
                assertThat(statusOf(method, forged).getCode()).isEqualTo(Status.Code.UNAUTHENTICATED);
            }
        }
    }

    @Test
    void aVanishedClientLeavesNothing() throws Exception {
        start(new LoopbackServer(state, Map.of()));
        Flight.Ticket ticket = info(MANY).getEndpoint(0).getTicket();
        assertThat(fetch(ticket).next().message().isSchema()).isTrue();
        info(ENDLESS);
        assertThat(loopback.server.hasRunningQueries()).isTrue();
    }

    @Test
    void aQueryThatNobodyFetchesEnds() throws Exception {
        start(new LoopbackServer(state, Map.of("auger.client.stall_timeout_ms", "100")));
        Flight.Ticket ticket = info(MANY).getEndpoint(0).getTicket();
        LoopbackServer.await(() -> !loopback.server.hasRunningQueries());
        assertThatThrownBy(fetch(ticket)::next).hasMessageContaining("left unread");
    }

    @Test
    void pollsAndCancels() throws Exception {
        start(new LoopbackServer(state, Map.of()));
        Flight.PollInfo poll = blockingUnaryCall(
                channel,
                FlightMethods.POLL_FLIGHT_INFO,
                CallOptions.DEFAULT,
                command(ENDLESS).descriptor());
        assertThat(poll.hasFlightDescriptor()).isTrue();
        ByteString reply = act(
                channel,
                "CancelFlightInfo",
                Flight.CancelFlightInfoRequest.newBuilder()
                        .setInfo(poll.getInfo())
                        .build());
        assertThat(Flight.CancelFlightInfoResult.parseFrom(reply).getStatus())
                .isEqualTo(Flight.CancelStatus.CANCEL_STATUS_CANCELLED);
        assertThat(loopback.server.hasRunningQueries()).isFalse();
    }

    @Test
    void tellsTheDriverItsProgress() throws Exception {
        start(new LoopbackServer(state, Map.of()));
        FrameReceiver replies = new FrameReceiver(
                channel.newCall(FlightMethods.DO_EXCHANGE, CallOptions.DEFAULT),
                new Metadata(),
                List.of(command(ENDLESS)));
        assertThat(DriverProtocol.progress(replies.next())).isBetween(0.0, 1.0);
    }

    @Test
    void aTokenKeepsItsSettingsAcrossConnectionsUntilItIsClosed() throws Exception {
        start(new LoopbackServer(state, Map.of()));
        AtomicReference<Metadata> headers = new AtomicReference<>();
        Flight.SessionOptionValue sys =
                Flight.SessionOptionValue.newBuilder().setStringValue("sys").build();
        ByteString reply = act(
                ClientInterceptors.intercept(
                        channel, MetadataUtils.newCaptureMetadataInterceptor(headers, new AtomicReference<>())),
                "SetSessionOptions",
                Flight.SetSessionOptionsRequest.newBuilder()
                        .putSessionOptions("schema", sys)
                        .putSessionOptions("nope", sys)
                        .build());
        assertThat(Flight.SetSessionOptionsResult.parseFrom(reply).getErrorsMap())
                .containsOnlyKeys("nope");
        channel.shutdownNow();
        loopback.awaitNothingLeft();

        connect();
        Channel resumed = ClientInterceptors.intercept(channel, Bearer.presenting(Bearer.in(headers.get())));
        Flight.Empty nothing = Flight.Empty.getDefaultInstance();
        assertThat(Flight.GetSessionOptionsResult.parseFrom(act(resumed, "GetSessionOptions", nothing))
                        .getSessionOptionsMap())
                .isEqualTo(Map.of("schema", sys));
        act(resumed, "CloseSession", nothing);
        assertThatThrownBy(() -> act(resumed, "GetSessionOptions", nothing)).hasMessageContaining("session has ended");
    }

    private static Frame command(String sql) {
        return Frame.ofCommand(
                Any.pack(CommandStatementQuery.newBuilder().setQuery(sql).build())
                        .toByteString());
    }

    private Flight.FlightInfo info(String sql) {
        return blockingUnaryCall(
                channel,
                FlightMethods.GET_FLIGHT_INFO,
                CallOptions.DEFAULT,
                command(sql).descriptor());
    }

    private Iterator<Frame> fetch(Flight.Ticket ticket) {
        return blockingServerStreamingCall(channel, FlightMethods.DO_GET, CallOptions.DEFAULT, ticket);
    }

    private static ByteString act(Channel through, String type, Message body) {
        Flight.Action action = Flight.Action.newBuilder()
                .setType(type)
                .setBody(body.toByteString())
                .build();
        return blockingUnaryCall(through, FlightMethods.DO_ACTION, CallOptions.DEFAULT, action)
                .getBody();
    }

    private static <Q, R> Status statusOf(MethodDescriptor<Q, R> method, Channel through) {
        CompletableFuture<Status> ending = new CompletableFuture<>();
        ClientCall<Q, R> call = through.newCall(method, CallOptions.DEFAULT);
        call.start(
                new ClientCall.Listener<>() {
                    @Override
                    public void onClose(Status status, Metadata trailers) {
                        ending.complete(status);
                    }
                },
                new Metadata());
        call.halfClose();
        return ending.join();
    }
}
