package io.auger.cluster.exchange;

import io.auger.discovery.ClusterSecret;
import io.auger.discovery.Endpoint;
import io.auger.flight.Bearer;
import io.auger.flight.Transport;
import io.grpc.Channel;
import io.grpc.ManagedChannel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** One connection to each other Drillbit, which all queries share. */
final class Channels implements AutoCloseable {
    /** Pings this often and this patient find a silent host in half a minute, and outlast a long collection. */
    private static final int PING_SECONDS = 10;

    private static final int PING_TIMEOUT_SECONDS = 20;

    private final ClusterSecret secret;
    private final Map<String, ManagedChannel> byDrillbit = new ConcurrentHashMap<>();

    Channels(ClusterSecret secret) {
        this.secret = secret;
    }

    Channel to(Endpoint drillbit) {
        return byDrillbit.computeIfAbsent(
                drillbit.id(),
                id -> Transport.channel(drillbit.host(), drillbit.bitPort())
                        .keepAliveTime(PING_SECONDS, TimeUnit.SECONDS)
                        .keepAliveTimeout(PING_TIMEOUT_SECONDS, TimeUnit.SECONDS)
                        .intercept(Bearer.presenting(secret.reveal()))
                        .build());
    }

    /** Makes the next connection to a Drillbit a new one, with a new look-up of its host. */
    void forget(String drillbitId) {
        ManagedChannel channel = byDrillbit.remove(drillbitId);
        if (channel != null) {
            channel.shutdown();
        }
    }

    /** Lets the others' connections end with their last streams. */
    void keepOnly(List<Endpoint> members) {
        Set<String> gone = new HashSet<>(byDrillbit.keySet());
        members.forEach(member -> gone.remove(member.id()));
        gone.forEach(this::forget);
    }

    @Override
    public void close() {
        byDrillbit.values().forEach(ManagedChannel::shutdownNow);
    }
}
