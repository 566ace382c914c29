package io.auger.plugin.file.store;

import java.util.HexFormat;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * How an INSERT hides its files while it moves them into a table one by one. Their names carry its id, and listings
 * leave them out for as long as the marker of that id exists.
 */
public final class InsertNames {
    private static final String FILE_PREFIX = "insert-";

    private InsertNames() {}

    /** An id that no other write has, and that sorts after those of earlier ones. */
    public static String newId() {
        return HexFormat.of().toHexDigits(System.currentTimeMillis(), 12)
                + HexFormat.of().toHexDigits(UUID.randomUUID().getLeastSignificantBits());
    }

    public static String marker(String id) {
        return ".auger-pending-" + id;
    }

    public static String file(String id, String name) {
        return FILE_PREFIX + id + "-" + name;
    }

    /** The id in a file's name, or null if it carries none. */
    static @Nullable String idOf(String name) {
        int end = name.startsWith(FILE_PREFIX) ? name.indexOf('-', FILE_PREFIX.length()) : -1;
        return end < 0 ? null : name.substring(FILE_PREFIX.length(), end);
    }
}
