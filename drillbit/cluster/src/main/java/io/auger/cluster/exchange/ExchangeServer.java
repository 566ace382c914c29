package io.auger.cluster.exchange;

import static java.util.Objects.requireNonNull;

import io.auger.cluster.membership.Members;
import io.auger.discovery.ClusterSecret;
import io.auger.discovery.Endpoint;
import io.auger.exec.Execution;
import io.auger.exec.Executor;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.PeerLost;
import io.auger.exec.peer.Peers;
import io.auger.flight.Bearer;
import io.auger.flight.FlightMethods;
import io.auger.flight.Frame;
import io.auger.flight.Transport;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ScanNode;
import io.auger.server.foreman.Cluster;
import io.auger.server.session.Services;
import io.grpc.Metadata;
import io.grpc.Server;
import io.grpc.ServerCall;
import io.grpc.ServerInterceptors;
import io.grpc.ServerServiceDefinition;
import io.grpc.Status;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bit port, on which a Drillbit shares its queries with others and helps with theirs. */
public final class ExchangeServer implements Cluster, AutoCloseable {
    /** A Drillbit that was lost stays registered until its ZooKeeper session expires. Until then it is passed over. */
    private static final long SUSPICION_NANOS = TimeUnit.SECONDS.toNanos(30);

    private record Joined(Services services, Members members, Wire wire) {}

    private final Server server;
    private final Channels channels;
    private final Runs runs = new Runs();
    private final Map<String, Long> lostAt = new ConcurrentHashMap<>();
    private volatile @Nullable Joined joined;

    /** Binds the port. Work is refused until {@link #join}. */
    public ExchangeServer(InetSocketAddress address, ClusterSecret secret) throws IOException {
        channels = new Channels(secret);
        ServerServiceDefinition service = ServerServiceDefinition.builder(FlightMethods.SERVICE)
                .addMethod(FlightMethods.DO_PUT, (call, headers) -> accept(call))
                .build();
        server = Transport.server(address)
                .directExecutor()
                .addService(ServerInterceptors.intercept(service, Bearer.requiring(secret::matches)))
                .build()
                .start();
    }

    public int port() {
        return server.getPort();
    }

    public void join(Services services, Members members) {
        joined = new Joined(services, members, new Wire(services.storage().codec()));
        members.onChange(channels::keepOnly);
    }

    @Override
    public int runCount() {
        return runs.count();
    }

    private ServerCall.Listener<Frame> accept(ServerCall<Frame, ?> call) {
        Joined here = joined;
        if (here == null) {
            call.close(Status.UNAVAILABLE.withDescription("it is still starting"), new Metadata());
            return new ServerCall.Listener<>() {};
        }
        return new IncomingStream(
                call,
                here.wire,
                runs,
                id -> new HelpingRun(
                        here.services,
                        (start, run) -> new Links(
                                new Wire.Greeting(id, start.self()), start.endpoints(), channels, here.wire, run)));
    }

    @Override
    public List<Participant> participants() {
        Members members = requireNonNull(joined).members;
        Endpoint self = members.self();
        lostAt.values().removeIf(time -> System.nanoTime() - time > SUSPICION_NANOS);
        Stream<Endpoint> others = members.all().stream()
                .filter(other -> other.isOnline() && other.version().equals(self.version()))
                .filter(other -> !other.id().equals(self.id()) && !lostAt.containsKey(other.id()));
        return Stream.concat(Stream.of(self), others)
                .map(each -> new Participant(each.id(), each.host(), each.rack(), each.threads()))
                .toList();
    }

    @Override
    public Execution start(PlanNode plan, Executor.Settings settings, List<Participant> participants) {
        Joined here = requireNonNull(joined);
        List<Endpoint> endpoints = Lists.map(participants, participant -> endpointOf(participant, here.members));
        byte[] encoded = here.wire.codec().encode(forHelpers(plan, new IdentityHashMap<>()));
        String id = UUID.randomUUID().toString();
        LeadingRun leading = new LeadingRun(
                participants,
                run -> new Links(new Wire.Greeting(id, Peers.FOREMAN), endpoints, channels, here.wire, run),
                peers -> here.services.executor().prepare(plan, settings, peers),
                lost -> lostAt.put(lost.id(), System.nanoTime()),
                () -> runs.release(id));
        runs.hold(id, () -> leading);
        return leading.start(helper -> new Control.Start(
                encoded,
                participants,
                endpoints,
                helper,
                settings.maxThreads(),
                settings.batchRows(),
                settings.spillsAlways()));
    }

    private static Endpoint endpointOf(Participant participant, Members members) {
        return Stream.concat(Stream.of(members.self()), members.all().stream())
                .filter(member -> member.id().equals(participant.id()))
                .findFirst()
                .orElseThrow(() -> new PeerLost(participant, "it has left the cluster"));
    }

    /** Leaves out the splits that only the foreman reads. A node that is used twice stays one node. */
    private static PlanNode forHelpers(PlanNode node, IdentityHashMap<PlanNode, PlanNode> copies) {
        PlanNode copy = copies.get(node);
        if (copy == null) {
            copy = node instanceof ScanNode scan && !scan.spread()
                    ? scan.withoutSplits()
                    : node.mapInputs(input -> forHelpers(input, copies));
            copies.put(node, copy);
        }
        return copy;
    }

    @Override
    public void close() {
        server.shutdownNow();
        channels.close();
    }
}
