package io.auger.plugin.hive.table;

import io.auger.sdk.AugerException;
import io.auger.sdk.table.View;
import java.util.Objects;

/** Views, whose SQL runs as Auger's. What is valid in both dialects but means something else in Hive's is refused. */
public final class HiveViews {
    private HiveViews() {}

    public static View of(Definition view) {
        return view.explained(() -> {
            String sql = Objects.requireNonNullElse(view.stored.getViewExpandedText(), "");
            if (sql.isBlank() || sql.startsWith("/* Presto View")) {
                throw new AugerException("it is a view that Hive did not make");
            }
            String unquoted = sql.replaceAll("`[^`]*`|'[^']*'", "");
            if (unquoted.contains("/") || sql.contains("\\")) {
                throw new AugerException(
                        "it is a view with a division or a backslash, which mean something else in Hive's SQL");
            }
            return new View(sql, view.columns());
        });
    }
}
