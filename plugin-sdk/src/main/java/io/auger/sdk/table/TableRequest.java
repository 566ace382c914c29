package io.auger.sdk.table;

import java.util.Map;
import java.util.Set;

/**
 * One reference to a table in a query.
 *
 * @param arguments a table function's arguments (String, Boolean, Long or Double), by folded name
 * @param mentionedNames the folded names by which the query may mean columns of this table
 * @param options the session's options that differ from their defaults (String, Boolean, Long or Double)
 */
public record TableRequest(
        String user,
        String schema,
        String name,
        Map<String, Object> arguments,
        Set<String> mentionedNames,
        Map<String, Object> options) {}
