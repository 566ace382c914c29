package io.auger.plugin.file.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.write.DirectoryPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree of files that can be read. Paths are as {@link PathText#normalize} gives them, and links are followed. */
public interface FileStore {
    /** Null if the path is neither a file nor a directory. */
    @Nullable
    Entry entry(String path) throws IOException;

    /** All that a directory holds, in any order. */
    List<String> names(String directory) throws IOException;

    /** The stored bytes of a file. */
    DataFile file(Entry entry);

    default DirectoryPlugin.FileDetails details(Entry entry) throws IOException {
        Instant time = Instant.EPOCH.plusNanos(entry.modified());
        return new DirectoryPlugin.FileDetails(
                entry.name(), entry.isDirectory(), entry.length(), "", "", "r--r--r--", time, time);
    }

    /** The path with every link resolved. */
    default String realPath(String path) throws IOException {
        return path;
    }

    /** The text of a small file without its byte-order mark, or null if there is none. */
    default @Nullable String readText(String path) throws IOException {
        Entry entry = entry(path);
        if (entry == null || entry.isDirectory()) {
            return null;
        }
        if (entry.length() > 16 << 20) {
            throw new AugerException(path + " is larger than 16 MiB, the most that a view or schema may take");
        }
        try (InputStream in = file(entry).openStream()) {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString()
                    .replaceFirst("^\\uFEFF", "");
        } catch (IOException e) {
            throw Failures.reading(path, e);
        }
    }
}
