package io.auger.exec.peer;

import io.auger.sdk.AugerException;

/** A Drillbit left in the middle of a query, which might yet succeed without it. */
public final class PeerLost extends AugerException {
    private static final long serialVersionUID = 1;

    private final Participant peer;

    public PeerLost(Participant peer, String reason) {
        super("The Drillbit on " + peer.host() + " was lost during the query: " + reason);
        this.peer = peer;
    }

    public Participant peer() {
        return peer;
    }
}
