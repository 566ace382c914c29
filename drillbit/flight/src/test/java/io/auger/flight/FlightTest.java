package io.auger.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import io.auger.arrow.ArrowMessage;
import io.auger.sdk.AugerException;
import io.grpc.CallOptions;
import io.grpc.ManagedChannel;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerServiceDefinition;
import io.grpc.stub.ServerCalls;
import io.grpc.stub.StreamObserver;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class FlightTest {
    private static Server server;
    private static ManagedChannel channel;

    private record Echo(StreamObserver<Frame> replies) implements StreamObserver<Frame> {
        @Override
        public void onNext(Frame frame) {
            if (frame.descriptor() != null) {
                replies.onError(Statuses.forAuger(
                        new AugerException(frame.descriptor().getCmd().toStringUtf8())));
            } else {
                replies.onNext(frame);
                replies.onCompleted();
            }
        }

        @Override
        public void onError(Throwable failure) {}

        @Override
        public void onCompleted() {}
    }

    @BeforeAll
    static void start() throws IOException {
        server = Transport.server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                .intercept(Bearer.requiring("sesame"::equals))
                .addService(ServerServiceDefinition.builder(FlightMethods.SERVICE)
                        .addMethod(FlightMethods.DO_EXCHANGE, ServerCalls.asyncBidiStreamingCall(Echo::new))
                        .build())
                .build()
                .start();
        channel = Transport.channel("127.0.0.1", server.getPort()).build();
    }

    @AfterAll
    static void stop() {
        channel.shutdownNow();
        server.shutdownNow();
    }

    @Test
    void carriesAFrameLargerThanTheWindow() throws InterruptedException {
        byte[] body = new byte[10 << 20];
        new Random(1).nextBytes(body);
        FrameReceiver replies = send(
                "sesame", Frame.of(new ArrowMessage(new byte[] {1, 2}, body)).withNote(ByteString.copyFromUtf8("hi")));
        Frame echoed = replies.next();
        assertThat(echoed.message().header()).containsExactly(1, 2);
        assertThat(echoed.message().body()).isEqualTo(body);
        assertThat(echoed.note().toStringUtf8()).isEqualTo("hi");
        assertThat(replies.next()).isNull();
    }

    @Test
    void keepsALongMessageWhole() {
        String message = "é\n".repeat(5_000);
        assertThatThrownBy(send("sesame", Frame.ofCommand(ByteString.copyFromUtf8(message)))::next)
                .extracting(Statuses::message)
                .isEqualTo(message);
    }

    @Test
    void refusesAWrongSecret() {
        assertThatThrownBy(send("barley", Frame.ofNote(ByteString.EMPTY))::next)
                .hasMessageContaining("same cluster secret");
    }

    private static FrameReceiver send(String secret, Frame frame) {
        Metadata headers = new Metadata();
        Bearer.put(headers, secret);
        return new FrameReceiver(
                channel.newCall(FlightMethods.DO_EXCHANGE, CallOptions.DEFAULT), headers, List.of(frame));
    }
}
