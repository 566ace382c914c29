package io.auger.sdk.file;

import io.auger.sdk.table.PluginContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Whole files on any file system, for the server's own use. The file plugin provides it. */
public interface FileSystems {
    /** One file system. Paths are absolute. */
    interface Volume {
        String uri();

        /** The home directory of the process's user. */
        String home() throws IOException;

        /** Null if there is no such file. */
        @Nullable
        InputStream open(String path) throws IOException;

        /** Makes a new file, and the directories above it. */
        OutputStream create(String path) throws IOException;

        /** Removes a file, if it exists. */
        void delete(String path) throws IOException;
    }

    String type();

    /** @param uri null for Hadoop's default file system, which is the local one where Hadoop is not configured */
    Volume connect(@Nullable String uri, PluginContext context) throws IOException;
}
