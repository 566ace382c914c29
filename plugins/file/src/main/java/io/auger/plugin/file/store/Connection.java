package io.auger.plugin.file.store;

/** What a plugin's {@code connection} names. */
public interface Connection {
    /** The store for one piece of work that this user asked for. */
    FileStore storeFor(String user);
}
