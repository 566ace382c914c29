package io.auger.plugin.file.table;

import io.auger.plugin.file.config.FormatConfig;
import io.auger.plugin.file.scan.Content;
import io.auger.plugin.file.scan.FileSplit;
import io.auger.plugin.file.scan.Source;
import io.auger.plugin.file.store.Entry;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Some files as one table. Each file is a partition. */
public final class FileTable implements Table {
    /** What stays the same as a table is narrowed and proven. */
    private record Reference(
            FormatChooser chooser,
            Function<FormatConfig, Source> sources,
            long splitBytes,
            PathColumns pathColumns,
            Set<String> mentionedNames) {}

    private record Data(FormatConfig format, Source source, Content content) {
        Data with(Content other) {
            return new Data(format, source, other);
        }
    }

    private final Reference reference;
    private final List<Entry> files;
    private final @Nullable Data data;
    private final @Nullable AugerException stranger;
    private final List<TableColumn> columns = new ArrayList<>();
    private final Map<String, PathColumns.PathColumn> pathColumnsByName = new HashMap<>();
    private final Set<String> dataNames = new HashSet<>();

    /** @param earlier the columns of the table that this one was narrowed from */
    private FileTable(
            Reference reference,
            List<Entry> files,
            @Nullable Data data,
            @Nullable AugerException stranger,
            List<TableColumn> earlier) {
        this.reference = reference;
        this.files = files;
        this.data = data;
        this.stranger = stranger;
        List<TableColumn> own = new ArrayList<>(data == null ? List.of() : data.content.columns());
        own.forEach(column -> dataNames.add(Field.fold(column.name())));
        Set<String> taken = new HashSet<>(dataNames);
        // A column that only pruned files have is NULL, rather than unknown.
        for (TableColumn column : earlier) {
            String name = Field.fold(column.name());
            if (column.is(TableColumn.Trait.PARTITION) || dataNames.contains(name)) {
                continue;
            }
            if (files.isEmpty()) {
                own.add(column);
                taken.add(name);
            } else if (reference.mentionedNames.contains(name) && taken.add(name)) {
                own.add(new TableColumn(column.name(), column.type(), TableColumn.Trait.HIDDEN));
            }
        }
        addPathColumns(reference.pathColumns.leading, taken);
        columns.addAll(own);
        addPathColumns(reference.pathColumns.trailing, taken);
    }

    /** @param sources the files of the table reference, seen through a format */
    public static FileTable of(
            FileSelection selection,
            TableRequest request,
            FormatChooser chooser,
            Function<FormatConfig, Source> sources,
            long splitBytes) {
        PathColumns pathColumns = new PathColumns(selection.root(), selection.files(), request.options());
        Reference reference = new Reference(chooser, sources, splitBytes, pathColumns, request.mentionedNames());
        FormatChooser.Verdict verdict = chooser.choose(selection.files());
        if (verdict.members().isEmpty() && verdict.stranger() != null) {
            throw verdict.stranger();
        }
        return new FileTable(reference, selection.files(), guess(reference, verdict), verdict.stranger(), List.of());
    }

    /** Null if there are no files. */
    public @Nullable FormatConfig format() {
        return data == null ? null : data.format;
    }

    @Override
    public List<TableColumn> columns() {
        return Collections.unmodifiableList(columns);
    }

    @Override
    public boolean isProven() {
        return stranger == null && (data == null || data.content.isProven());
    }

    @Override
    public FileTable prove() {
        if (stranger != null) {
            throw stranger;
        }
        if (data == null || isProven()) {
            return this;
        }
        List<TableColumn> absent = columns.stream()
                .filter(column -> column.is(TableColumn.Trait.HIDDEN))
                .toList();
        return new FileTable(reference, files, data.with(data.content.prove()), null, absent);
    }

    @Override
    public int partitionCount() {
        return files.size();
    }

    @Override
    public FlatColumn partitions(TableColumn column) {
        PathColumns.PathColumn pathColumn = pathColumnsByName.get(Field.fold(column.name()));
        if (pathColumn == null) {
            return Table.super.partitions(column);
        }
        FlatColumn values = FlatColumn.of(column.type());
        for (Entry file : files) {
            Values.append(column.type(), pathColumn.value().apply(file), values);
        }
        return values;
    }

    @Override
    public FileTable narrow(int[] parts) {
        List<Entry> kept = Arrays.stream(parts).mapToObj(files::get).toList();
        Data narrowed = null;
        if (stranger != null) {
            FormatChooser.Verdict verdict = reference.chooser.choose(kept);
            if (verdict.stranger() != null) {
                throw verdict.stranger();
            }
            narrowed = guess(reference, verdict);
        } else if (!kept.isEmpty()) {
            narrowed = data;
        }
        if (narrowed != null) {
            narrowed = narrowed.with(narrowed.content.narrow(kept));
        }
        return new FileTable(reference, kept, narrowed, null, columns);
    }

    @Override
    public double rowCount() {
        return data == null ? 0 : data.content.rowCount();
    }

    @Override
    public ColumnStatistics statistics(TableColumn column) {
        String name = Field.fold(column.name());
        PathColumns.PathColumn pathColumn = pathColumnsByName.get(name);
        if (pathColumn != null) {
            long distinct = files.stream().map(pathColumn.value()).distinct().count();
            return new ColumnStatistics(Double.NaN, Double.NaN, (double) distinct, Double.NaN);
        }
        return data != null && dataNames.contains(name) ? data.content.statistics(column) : ColumnStatistics.UNKNOWN;
    }

    @Override
    public ScanPlan scan(ScanRequest request) {
        if (stranger != null) {
            throw stranger;
        }
        if (data == null) {
            return new ScanPlan(List.of());
        }
        List<Boolean> isConstant = new ArrayList<>();
        List<Function<Entry, @Nullable Object>> constants = new ArrayList<>();
        for (Field column : request.columns()) {
            String name = Field.fold(column.name());
            PathColumns.PathColumn pathColumn = pathColumnsByName.get(name);
            isConstant.add(!dataNames.contains(name));
            if (!dataNames.contains(name)) {
                constants.add(pathColumn == null ? file -> null : pathColumn.value());
            }
        }
        return new ScanPlan(FileSplit.plan(data.source, data.content, request, isConstant, file -> {
            List<@Nullable Object> values = new ArrayList<>(constants.size());
            constants.forEach(constant -> values.add(constant.apply(file)));
            return values;
        }));
    }

    private static @Nullable Data guess(Reference reference, FormatChooser.Verdict verdict) {
        FormatConfig format = verdict.format();
        if (format == null) {
            return null;
        }
        Source source = reference.sources.apply(format);
        return new Data(format, source, source.guess(verdict.members(), reference.splitBytes));
    }

    private void addPathColumns(List<PathColumns.PathColumn> candidates, Set<String> taken) {
        for (PathColumns.PathColumn candidate : candidates) {
            String name = Field.fold(candidate.column().name());
            if (taken.add(name)) {
                columns.add(candidate.column());
                pathColumnsByName.put(name, candidate);
            }
        }
    }
}
