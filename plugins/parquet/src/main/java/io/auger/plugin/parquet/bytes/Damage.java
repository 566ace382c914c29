package io.auger.plugin.parquet.bytes;

import io.auger.sdk.AugerException;

/** What is wrong with a file, said without its name, which the reader adds. */
public final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Damage(String problem) {
        super(problem);
    }

    /** @param failure a {@code Damage}, or what a library or an array threw at bytes that make no sense */
    public static AugerException in(String where, Exception failure) {
        boolean isExplained = failure instanceof Damage || failure instanceof AugerException;
        return new AugerException(
                "Cannot read " + where + ": " + (isExplained ? failure.getMessage() : "its Parquet data is damaged"),
                failure);
    }
}
