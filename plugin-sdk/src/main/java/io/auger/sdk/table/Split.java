package io.auger.sdk.table;

import java.io.Serializable;
import java.util.List;

/** A piece of a scan for one thread, with all that its plugin needs to open it. */
public interface Split extends Serializable {
    /** About how many bytes it covers. */
    long bytes();

    /** The hosts on which it is local, those with most of its bytes first. */
    default List<String> hosts() {
        return List.of();
    }

    /** The rack of each of its hosts, such as {@code /rack1}; empty if racks are unknown. */
    default List<String> racks() {
        return List.of();
    }
}
