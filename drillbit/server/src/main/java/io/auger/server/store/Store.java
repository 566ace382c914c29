package io.auger.server.store;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Named texts in named collections, shared by a cluster's Drillbits. Every statement reads it, so reads must be cheap.
 * Each change is atomic, and a failure is an {@link io.auger.sdk.AugerException}. Many threads use it at once.
 */
public interface Store {
    /** A collection's documents by name; none if nothing was ever put there. */
    Map<String, String> all(String collection);

    default @Nullable String get(String collection, String name) {
        return all(collection).get(name);
    }

    /** Adds or replaces a document. The next read of this store sees it. */
    void put(String collection, String name, String text);

    /** Returns false, and changes nothing, if the name is taken. */
    boolean putIfAbsent(String collection, String name, String text);

    /** Returns false if there was no such document. */
    boolean delete(String collection, String name);
}
