package io.auger.plugin.file.store;

import java.io.Serializable;

/**
 * A file or directory as one look at it saw it.
 *
 * @param modified in nanoseconds since 1970
 * @param identity differs, as a rule, between two files that had the same path at different times
 */
public record Entry(String path, boolean isDirectory, long length, long modified, int identity, Blocks blocks)
        implements Serializable {
    public Entry(String path, boolean isDirectory, long length, long modified, int identity) {
        this(path, isDirectory, length, modified, identity, Blocks.UNKNOWN);
    }

    public String name() {
        return PathText.name(path);
    }

    public boolean isSameVersion(Entry other) {
        return length == other.length && modified == other.modified && identity == other.identity;
    }
}
