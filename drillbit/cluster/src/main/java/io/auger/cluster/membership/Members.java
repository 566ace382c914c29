package io.auger.cluster.membership;

import io.auger.discovery.Endpoint;
import java.util.List;
import java.util.function.Consumer;

/** One Drillbit's view of its cluster. */
public interface Members {
    /** This Drillbit, in its present state. */
    Endpoint self();

    /**
     * The last known Drillbits in every state, this one included, in the order of their ids. The list is kept while
     * ZooKeeper cannot be reached, so a Drillbit in it may be dead.
     */
    List<Endpoint> all();

    /** Hands each new value of {@link #all} to a listener, which must not block. */
    void onChange(Consumer<List<Endpoint>> listener);
}
