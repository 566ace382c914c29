package io.auger.sdk.table;

import java.util.List;

/**
 * What {@link StoragePlugin#table} gives for a stored query. Its SQL is bound in its place.
 *
 * @param sql a query whose names resolve under the view's plugin
 * @param columns they give their names to the query's
 */
public record View(String sql, List<TableColumn> columns) implements Table {
    @Override
    public ScanPlan scan(ScanRequest request) {
        throw new IllegalStateException("A view is expanded, not scanned");
    }
}
