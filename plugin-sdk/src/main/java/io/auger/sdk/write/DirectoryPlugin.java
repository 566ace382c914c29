package io.auger.sdk.write;

import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.TableRequest;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A plugin whose schemas are directories, in which views and provided schemas are kept beside the tables. */
public interface DirectoryPlugin extends StoragePlugin {
    /**
     * A row of SHOW FILES.
     *
     * @param permissions as in {@code rw-r--r--}
     */
    record FileDetails(
            String name,
            boolean isDirectory,
            long length,
            String owner,
            String group,
            String permissions,
            Instant accessed,
            Instant modified) {}

    /**
     * What a directory holds, by name, without hidden entries. A file lists as itself, and null means no such path.
     *
     * @param path relative to the schema's directory, for which it is empty
     */
    @Nullable
    List<FileDetails> listFiles(String user, String schema, String path) throws IOException;

    /** The names in the schema's own directory that end in a suffix, such as {@code .view.drill}. */
    List<String> listDocuments(String user, String schema, String suffix) throws IOException;

    /** The text of a small file, or null if there is none. */
    @Nullable
    String readDocument(String user, String schema, String name) throws IOException;

    /**
     * Stores a small file in one step. Returns false, and changes nothing, if it exists and is not to be replaced.
     *
     * @param permissions as for chmod, such as {@code 0700}
     */
    boolean writeDocument(String user, String schema, String name, String text, int permissions, boolean replace)
            throws IOException;

    /** Returns false if there was no such file. */
    boolean deleteDocument(String user, String schema, String name) throws IOException;

    /** Makes a directory that only its owner can open, for a session's temporary tables. */
    void createPrivateDirectory(String user, String schema, String name) throws IOException;

    /** Removes a private directory, or one inside it, with whatever it holds. */
    void deleteDirectory(String user, String schema, String name) throws IOException;

    /**
     * Stores a table's provided schema. Returns false, and changes nothing, if it has one that is not to be replaced.
     *
     * @param columns the column list as CREATE SCHEMA spells it, with its parentheses
     */
    boolean createSchema(TableRequest table, String columns, Map<String, String> properties, boolean replace)
            throws IOException;

    /** Like {@link #createSchema}, for a file at an absolute path, which must lie in a writable schema. */
    boolean createSchemaFile(String user, String path, String columns, Map<String, String> properties, boolean replace)
            throws IOException;

    /** A table's provided schema as JSON or as a CREATE SCHEMA statement, or null if it has none. */
    @Nullable
    String describeSchema(TableRequest table, boolean asStatement) throws IOException;

    /** Returns false if the table has no provided schema. */
    boolean dropSchema(TableRequest table) throws IOException;
}
