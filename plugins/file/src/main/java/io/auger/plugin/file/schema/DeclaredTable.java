package io.auger.plugin.file.schema;

import io.auger.plugin.file.scan.FileSplit;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A table whose declared columns come first and have their declared types. Its other columns are found as usual. */
public final class DeclaredTable implements Table {
    private final Table files;
    private final ProvidedSchema schema;
    private final Map<String, DeclaredColumn> declared = new LinkedHashMap<>();
    private final Map<String, TableColumn> found = new HashMap<>();
    private final List<TableColumn> columns = new ArrayList<>();

    public DeclaredTable(Table files, ProvidedSchema schema) {
        this.files = files;
        this.schema = schema;
        schema.columns().forEach(column -> declared.put(Field.fold(column.name()), column));
        List<TableColumn> others = new ArrayList<>();
        for (TableColumn column : files.columns()) {
            String name = Field.fold(column.name());
            if (column.is(TableColumn.Trait.PARTITION)) {
                declared.remove(name);
                (found.isEmpty() ? columns : others).add(column);
            } else {
                found.put(name, column);
                if (!declared.containsKey(name) && !schema.isStrict()) {
                    others.add(column);
                }
            }
        }
        declared.values().forEach(column -> columns.add(new TableColumn(column.name(), column.type())));
        columns.addAll(others);
    }

    @Override
    public List<TableColumn> columns() {
        return Collections.unmodifiableList(columns);
    }

    @Override
    public boolean isProven() {
        return files.isProven();
    }

    @Override
    public Table prove() throws IOException {
        return new DeclaredTable(files.prove(), schema);
    }

    @Override
    public int partitionCount() {
        return files.partitionCount();
    }

    @Override
    public FlatColumn partitions(TableColumn column) {
        return files.partitions(column);
    }

    @Override
    public Table narrow(int[] parts) throws IOException {
        return new DeclaredTable(files.narrow(parts), schema);
    }

    @Override
    public double rowCount() {
        return files.rowCount();
    }

    @Override
    public ColumnStatistics statistics(TableColumn column) {
        return declared.containsKey(Field.fold(column.name())) ? ColumnStatistics.UNKNOWN : files.statistics(column);
    }

    @Override
    public ScanPlan scan(ScanRequest request) throws IOException {
        List<Field> read = new ArrayList<>();
        Map<Integer, DeclaredColumn> converted = new HashMap<>();
        for (Field wanted : request.columns()) {
            DeclaredColumn column = declared.get(Field.fold(wanted.name()));
            TableColumn own = found.get(Field.fold(wanted.name()));
            if (column == null || (own != null && needsNoConversion(own, column))) {
                read.add(wanted);
            } else {
                converted.put(read.size(), column);
                read.add(new Field(own == null ? wanted.name() : own.name(), typeToRead(own, wanted.type())));
            }
        }
        ScanRequest ofFiles = DeclaredSplit.fileRequest(request, read, converted.keySet(), schema.isStrict());
        return new ScanPlan(files.scan(ofFiles).splits().stream()
                .map(split -> new DeclaredSplit((FileSplit) split, read, converted, schema.isStrict()))
                .toList());
    }

    private static boolean needsNoConversion(TableColumn own, DeclaredColumn column) {
        return own.type().equals(column.type())
                && !own.is(TableColumn.Trait.PARSED)
                && !column.isRequired()
                && column.properties().isEmpty();
    }

    /** Scalars go by way of their text, which every format can give and which loses nothing. */
    private static Type typeToRead(@Nullable TableColumn own, Type wanted) {
        boolean isScalar = !wanted.kind().isNested() && !wanted.is(Kind.JSON);
        if (own == null || (wanted.is(Kind.MAP) && own.type().is(Kind.STRUCT))) {
            return isScalar ? Type.VARCHAR : wanted;
        }
        boolean holdsScalars = !own.type().kind().isNested() && !own.type().is(Kind.JSON);
        return isScalar && holdsScalars ? Type.VARCHAR : own.type();
    }
}
