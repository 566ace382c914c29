package io.auger.plugin.file.config;

import io.auger.plugin.file.store.PathText;
import io.auger.sdk.AugerException;
import org.jspecify.annotations.Nullable;

/**
 * A directory that is a schema.
 *
 * @param qualifiedName as messages show it, such as {@code dfs.tmp}
 * @param defaultFormat the name of the format for files that match none
 */
public record Workspace(
        String qualifiedName,
        String location,
        boolean isWritable,
        @Nullable String defaultFormat,
        boolean allowsAccessOutside) {

    /** The path that a table's name stands for. A leading slash means the workspace's own directory. */
    public String resolve(String name) {
        String path = PathText.normalize(location + "/" + name);
        if (!allowsAccessOutside && !PathText.isWithin(path, location)) {
            throw new AugerException("The path " + name + " leads out of the workspace " + qualifiedName
                    + ", which does not have allowAccessOutsideWorkspace set");
        }
        return path;
    }
}
