package io.auger.sdk.file;

import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.Table;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads files for a plugin that keeps its own catalog of them, with the file plugin's listing, caches, splits and
 * locality. Ask {@link PluginContext#service} for the one named {@value #NAME}.
 */
public interface FileService {
    String NAME = "file";

    /** A name in a directory. */
    record Child(String name, boolean isDirectory) {}

    /** The files that one plugin reaches. A location is a URI that is not escaped, or a path on {@code fs.defaultFS}. */
    interface Access {
        /** All that a directory holds, hidden names too; none if it is not there. */
        List<Child> children(String user, String location) throws IOException;

        /** The text of a small file, or null if there is none. */
        @Nullable
        String readText(String user, String location) throws IOException;

        /** Lists the files. The table has the set's columns, and reads no file until it is asked for more than that. */
        Table table(FileSet files) throws IOException;

        /** Opens a split of such a table, on any Drillbit. */
        BatchReader open(Split split, ScanRequest request) throws IOException;
    }

    String type();

    /**
     * @param plugin its name, for messages
     * @param hadoopSettings those that apply on top of the site's
     */
    Access access(String plugin, Map<String, String> hadoopSettings, PluginContext context);
}
