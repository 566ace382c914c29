package io.auger.sdk.file;

import java.io.Serializable;

/** The bytes of a file from {@code start} up to, but not including, {@code end}. */
public record ByteRange(long start, long end) implements Serializable {
    /** All of a file, to be read in sequence. A compressed file is never read in any other range. */
    public static final ByteRange WHOLE = new ByteRange(0, Long.MAX_VALUE);

    public boolean isWhole() {
        return start == 0 && end == Long.MAX_VALUE;
    }
}
