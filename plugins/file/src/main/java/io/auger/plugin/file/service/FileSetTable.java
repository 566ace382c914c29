package io.auger.plugin.file.service;

import io.auger.plugin.file.scan.Content;
import io.auger.plugin.file.scan.FileSplit;
import io.auger.plugin.file.scan.Source;
import io.auger.plugin.file.store.Entry;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Listed files under declared columns. */
final class FileSetTable implements Table {
    private final String fileSystem;
    private final Source source;
    private final List<Field> columns;
    private final List<Entry> files;
    private @Nullable Content content;

    FileSetTable(String fileSystem, Source source, List<Field> columns, List<Entry> files) {
        this.fileSystem = fileSystem;
        this.source = source;
        this.columns = columns;
        this.files = files;
    }

    @Override
    public List<TableColumn> columns() {
        return columns.stream()
                .map(column -> new TableColumn(column.name(), column.type()))
                .toList();
    }

    @Override
    public double rowCount() {
        return content().rowCount();
    }

    @Override
    public ColumnStatistics statistics(TableColumn column) {
        boolean isStored =
                content().columns().stream().anyMatch(own -> own.name().equalsIgnoreCase(column.name()));
        return isStored ? content().statistics(column) : ColumnStatistics.UNKNOWN;
    }

    @Override
    public ScanPlan scan(ScanRequest request) {
        List<Boolean> isConstant = Collections.nCopies(request.columns().size(), false);
        return new ScanPlan(FileSplit.plan(source, content().prove(), request, isConstant, file -> List.of()).stream()
                .map(split -> new LocatedSplit(fileSystem, split))
                .toList());
    }

    private synchronized Content content() {
        if (content == null) {
            content = source.guess(files, Long.MAX_VALUE);
        }
        return content;
    }
}
