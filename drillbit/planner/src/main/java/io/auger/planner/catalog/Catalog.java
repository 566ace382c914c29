package io.auger.planner.catalog;

import io.auger.sdk.table.Table;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A session, as the planner sees it. */
public interface Catalog {
    /** What a name in FROM stands for. */
    sealed interface Entry {}

    /** @param name the table's full name, for messages */
    record TableEntry(String plugin, String name, Table table) implements Entry {}

    /**
     * @param schema the schema in which the SQL's names resolve
     * @param columns the names to give to the SQL's columns; empty to keep theirs
     */
    record ViewEntry(String name, String sql, List<String> schema, List<String> columns) implements Entry {}

    /**
     * Finds a table or view under a schema, or else from the root. It throws if there is none.
     *
     * @param arguments as in {@link TableRequest}
     * @param mentionedNames as in {@link TableRequest}
     * @param isInView whether the name stands in a view, which sees none of a session's temporary tables
     */
    Entry resolve(
            List<String> schema,
            List<String> name,
            Map<String, Object> arguments,
            Set<String> mentionedNames,
            boolean isInView);

    /** The names of the directories in a directory of a workspace. */
    List<String> subdirectories(String schema, String path);

    List<String> currentSchema();

    String user();

    String sessionId();
}
