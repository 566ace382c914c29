package io.auger.plugin.file.store;

import java.io.IOException;
import java.io.OutputStream;

/** A tree of files that can be changed, and in which a rename is one step. */
public interface WritableStore extends FileStore {
    /** Makes a file that must not exist yet. The stream is not buffered. */
    OutputStream create(String path) throws IOException;

    /** Makes a directory and any that are missing above it. */
    void createDirectories(String path) throws IOException;

    /** @param permissions as for chmod */
    void setPermissions(String path, int permissions) throws IOException;

    /** Returns false if the target exists and is not to be replaced. Only files can be replaced. */
    boolean rename(String from, String to, boolean replace) throws IOException;

    /** Removes a path, if it exists, with all that lies below it. A link is removed, and never followed. */
    void delete(String path) throws IOException;
}
