package io.auger.flight;

import static java.util.concurrent.TimeUnit.DAYS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.grpc.InsecureChannelCredentials;
import io.grpc.InsecureServerCredentials;
import io.grpc.netty.NettyChannelBuilder;
import io.grpc.netty.NettyServerBuilder;
import io.netty.channel.ChannelOption;
import java.net.InetSocketAddress;

/** How every Flight server and channel is set up. Pings find a peer that has vanished within about a minute. */
public final class Transport {
    /** What a stream may have in flight, and so what a receiver that stops reading holds for it. */
    private static final int WINDOW_BYTES = 4 << 20;

    private static final int HEADER_BYTES = 1 << 16;
    private static final int PING_SECONDS = 30;
    private static final int CONNECT_MILLIS = 5_000;

    private Transport() {}

    public static NettyServerBuilder server(InetSocketAddress address) {
        return NettyServerBuilder.forAddress(address, InsecureServerCredentials.create())
                .maxInboundMessageSize(Integer.MAX_VALUE)
                .maxInboundMetadataSize(HEADER_BYTES)
                .flowControlWindow(WINDOW_BYTES)
                .keepAliveTime(PING_SECONDS, SECONDS)
                .keepAliveTimeout(PING_SECONDS, SECONDS)
                .permitKeepAliveTime(5, SECONDS)
                .permitKeepAliveWithoutCalls(true);
    }

    /** Looks the host up now. The channel stays connected while idle, and repeats no call by itself. */
    public static NettyChannelBuilder channel(String host, int port) {
        return NettyChannelBuilder.forAddress(new InetSocketAddress(host, port), InsecureChannelCredentials.create())
                .withOption(ChannelOption.CONNECT_TIMEOUT_MILLIS, CONNECT_MILLIS)
                .maxInboundMessageSize(Integer.MAX_VALUE)
                .maxInboundMetadataSize(HEADER_BYTES)
                .flowControlWindow(WINDOW_BYTES)
                .keepAliveTime(PING_SECONDS, SECONDS)
                .keepAliveTimeout(PING_SECONDS, SECONDS)
                .keepAliveWithoutCalls(true)
                .idleTimeout(Long.MAX_VALUE, DAYS)
                .disableRetry();
    }
}
