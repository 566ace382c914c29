package io.auger.cluster.exchange;

import io.auger.discovery.Endpoint;
import io.auger.flight.Statuses;
import io.grpc.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One run's streams from this Drillbit, each opened by its first message. */
final class Links {
    private final Wire.Greeting greeting;
    private final List<Endpoint> endpoints;
    private final Channels channels;
    private final Wire wire;
    private final Run run;
    private final Map<Integer, Link> open = new HashMap<>();
    private boolean isClosed;

    Links(Wire.Greeting greeting, List<Endpoint> endpoints, Channels channels, Wire wire, Run run) {
        this.greeting = greeting;
        this.endpoints = endpoints;
        this.channels = channels;
        this.wire = wire;
        this.run = run;
    }

    void send(int to, Object message) {
        Link link = linkTo(to);
        if (link != null) {
            link.send(wire.encode(message));
        }
    }

    private @Nullable Link linkTo(int participant) {
        Link link;
        synchronized (this) {
            link = open.get(participant);
            if (link != null || isClosed) {
                return link;
            }
            link = new Link(channels.to(endpoints.get(participant)), greeting);
            open.put(participant, link);
        }
        var unused = link.ended().thenAccept(status -> onEnded(participant, status));
        return link;
    }

    private void onEnded(int participant, Status status) {
        if (!status.isOk()) {
            channels.forget(endpoints.get(participant).id());
            run.onLost(participant, Statuses.message(status.asException()));
        }
    }

    synchronized void close() {
        isClosed = true;
        open.values().forEach(Link::close);
    }
}
