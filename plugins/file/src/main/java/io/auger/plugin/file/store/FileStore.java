package io.auger.plugin.file.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.write.DirectoryPlugin;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree of files that can be read. Paths are as {@link PathText#normalize} gives them, and links are followed. */
public interface FileStore {
    /** One look at a directory. */
    record Listing(Collection<String> names, Entries entries) {}

    interface Entries {
        /** Null if the name is no longer that of a file or directory. */
        @Nullable
        Entry named(String name) throws IOException;
    }

    /** Differs between stores in which one path may mean different files. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** Null if the path is neither a file nor a directory. */
    @Nullable
    Entry entry(String path) throws IOException;

    /** All that a directory holds, in any order. */
    List<String> names(String directory) throws IOException;

    /** All that a directory holds, with the blocks of its files. */
    default Listing list(String directory) throws IOException {
        return new Listing(names(directory), name -> entry(PathText.child(directory, name)));
    }

    /** What {@link #entry} gave for a file, with its blocks. */
    default Entry located(Entry file) throws IOException {
        return file;
    }

    /** The stored bytes of a file. */
    DataFile file(Entry entry);

    /** The part, from 0 to 1, of the bytes read through this object that came from another host. */
    default double remoteShare() {
        return 0;
    }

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
