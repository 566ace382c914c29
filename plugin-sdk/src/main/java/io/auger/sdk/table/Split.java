package io.auger.sdk.table;

import java.io.Serializable;
import java.util.List;

/** A piece of a scan for one thread, with all that its plugin needs to open it. */
public interface Split extends Serializable {
    /** About how many bytes it covers. */
    long bytes();

    /** The hosts on which it is local. */
    default List<String> hosts() {
        return List.of();
    }
}
