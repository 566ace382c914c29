package io.auger.plugin.file.schema;

import io.auger.plugin.file.scan.FileSplit;
import io.auger.plugin.file.scan.Source;
import io.auger.plugin.file.scan.SplitReader;
import io.auger.sdk.AugerException;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.convert.MappedReader;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.Filters;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A split of a table with a provided schema.
 *
 * @param read the columns as the files are asked for them
 * @param declared by position, the columns that are then converted
 */
public record DeclaredSplit(FileSplit files, List<Field> read, Map<Integer, DeclaredColumn> declared, boolean isStrict)
        implements Split.OfFiles {

    public BatchReader open(Source source, ScanRequest request) {
        SplitReader reader = files.open(source, fileRequest(request, read, declared.keySet(), isStrict));
        MappedReader mapped = new MappedReader(reader, read.size(), reader::path);
        for (int i = 0; i < read.size(); i++) {
            DeclaredColumn column = declared.get(i);
            if (column == null) {
                mapped.pass(i, i);
            } else {
                mapped.convert(
                        i,
                        column.name(),
                        i,
                        converter(
                                read.get(i).type(),
                                column,
                                request.columns().get(i).type()));
            }
        }
        return mapped;
    }

    static ScanRequest fileRequest(ScanRequest request, List<Field> read, Set<Integer> converted, boolean isStrict) {
        return new ScanRequest(
                read,
                Filters.moved(
                        request.filters(), operand -> converted.contains(operand.column()) ? -1 : operand.column()),
                request.limit(),
                isStrict ? Set.of() : request.watchedNames(),
                request.watchesAllNames() && !isStrict,
                request.batchRows());
    }

    private static ColumnConverter converter(Type from, DeclaredColumn column, Type wanted) {
        if (from.is(Kind.VARCHAR) && !wanted.kind().isNested() && !wanted.is(Kind.JSON)) {
            return new TextConverter(column);
        }
        return ColumnWidening.of(from, wanted, (own, declaredType) -> {
            if (declaredType.is(Kind.JSON)) {
                return ColumnWidening.of(own, declaredType);
            }
            if (declaredType.kind().isNested()) {
                throw new AugerException("The column " + column.name() + " is declared with " + declaredType
                        + " where its files hold " + own);
            }
            ColumnConverter toText = ColumnWidening.of(own, Type.VARCHAR);
            ColumnConverter fromText =
                    new TextConverter(new DeclaredColumn(column.name(), declaredType, false, Map.of()));
            return source -> fromText.convert(toText.convert(source));
        });
    }
}
