package io.auger.planner.parse;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a user asked for. A name is a list of its dotted parts, without quotes; an empty list is a name left out. */
public sealed interface Statement {
    record Query(ParsedQuery query) implements Statement {}

    record Explain(ParsedQuery query, boolean analyze) implements Statement {}

    record Jar(boolean isDrop, boolean isPlugin, String name) implements Statement {}

    record Use(List<String> schema) implements Statement {}

    /** @param value a String, a Boolean, a Long or a Double */
    record SetOption(boolean system, String name, Object value) implements Statement {}

    /** {@code SET name}, which shows the option's value. */
    record ShowOption(String name) implements Statement {}

    /** @param name null for RESET ALL */
    record ResetOption(boolean system, @Nullable String name) implements Statement {}

    record CreateView(
            List<String> name, List<String> columns, ParsedQuery query, boolean orReplace, boolean ifNotExists)
            implements Statement {}

    record DropView(List<String> name, boolean ifExists) implements Statement {}

    record CreateTable(
            List<String> name,
            List<String> columns,
            List<String> partitionColumns,
            ParsedQuery query,
            boolean temporary,
            boolean ifNotExists)
            implements Statement {}

    record Insert(List<String> name, List<String> columns, ParsedQuery query) implements Statement {}

    record DropTable(List<String> name, boolean ifExists) implements Statement {}

    /** @param where a condition as SQL text, with names quoted by back-ticks */
    record ShowSchemas(@Nullable String like, @Nullable String where) implements Statement {}

    /** @param where as in {@link ShowSchemas} */
    record ShowTables(
            List<String> schema,
            @Nullable String like,
            @Nullable String where) implements Statement {}

    /** @param path a schema, perhaps followed by a directory in it */
    record ShowFiles(List<String> path) implements Statement {}

    /** Describes all columns, or the one named, or those that are LIKE a pattern. */
    record DescribeTable(
            List<String> name,
            @Nullable String column,
            @Nullable String like) implements Statement {}

    record DescribeQuery(ParsedQuery query) implements Statement {}

    record DescribeSchema(List<String> schema) implements Statement {}

    /** REFRESH TABLE METADATA, and the forms of ANALYZE TABLE that gather statistics or metadata. */
    record Refresh(List<String> name) implements Statement {}

    /** ANALYZE TABLE ... DROP. */
    record DropStatistics(List<String> name) implements Statement {}

    /**
     * Declares the columns of a table, or in the file at a path.
     *
     * @param columns the text between the parentheses, in the syntax of an inline schema, unless it is to be loaded
     * @param load the file that holds that text
     */
    record CreateSchema(
            @Nullable String columns,
            @Nullable String load,
            List<String> table,
            @Nullable String path,
            Map<String, String> properties,
            boolean orReplace)
            implements Statement {}

    record DropSchema(List<String> table, boolean ifExists) implements Statement {}

    /** DESCRIBE SCHEMA FOR TABLE, as JSON or as the statement that would declare it. */
    record DescribeTableSchema(List<String> table, boolean asStatement) implements Statement {}
}
