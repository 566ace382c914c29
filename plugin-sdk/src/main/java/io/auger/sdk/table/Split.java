package io.auger.sdk.table;

import java.io.Serializable;
import java.util.List;

/** A piece of a scan for one thread, with all that its plugin needs to open it. */
public interface Split extends Serializable {
    /** A split that adds something to one of files, and lies where that does. */
    interface OfFiles extends Split {
        Split files();

        @Override
        default long bytes() {
            return files().bytes();
        }

        @Override
        default List<String> hosts() {
            return files().hosts();
        }

        @Override
        default List<String> racks() {
            return files().racks();
        }
    }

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
