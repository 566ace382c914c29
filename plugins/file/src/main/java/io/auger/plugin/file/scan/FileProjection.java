package io.auger.plugin.file.scan;

import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.Filters;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;

/** A request in types that were widened from those of all files, for one of them. */
final class FileProjection implements Projection {
    private final List<Field> fileColumns;
    private final List<Field> wanted;
    private final int[] positions;
    private final ScanRequest request;

    FileProjection(List<Field> fileColumns, ScanRequest tableRequest) {
        this.fileColumns = fileColumns;
        wanted = tableRequest.columns();
        positions = ColumnWidening.match(fileColumns, wanted);
        List<Field> needed = new ArrayList<>();
        for (int i = 0; i < positions.length; i++) {
            if (positions[i] >= 0) {
                Field own = fileColumns.get(positions[i]);
                positions[i] = needed.size();
                needed.add(new Field(
                        own.name(),
                        ColumnWidening.neededOf(own.type(), wanted.get(i).type())));
            }
        }
        request = tableRequest.withColumns(needed).withFilters(Filters.moved(tableRequest.filters(), operand -> {
            int position = positions[operand.column()];
            return position >= 0
                            && comparesAlike(
                                    needed.get(position).type(),
                                    wanted.get(operand.column()).type(),
                                    operand.path(),
                                    (own, table) -> true)
                    ? position
                    : -1;
        }));
    }

    @Override
    public boolean serves(DescribedFormat.Description other) {
        return fileColumns.equals(other.columns());
    }

    @Override
    public ScanRequest request() {
        return request;
    }

    @Override
    public BatchReader adapt(String path, BatchReader reader) {
        return request.columns().equals(wanted)
                ? reader
                : Projection.mapped(
                        path,
                        reader,
                        wanted,
                        positions,
                        (position, type) -> ColumnWidening.of(
                                request.columns().get(position).type(), type));
    }

    /** Whether a constant of the table's type can be compared with the file's values as they are. */
    static boolean comparesAlike(Type own, Type table, List<String> path, BiPredicate<Type, Type> keepsValues) {
        if (path.isEmpty()) {
            return (own.kind() == table.kind()
                            || (own.kind().isInteger() && table.kind().isInteger()))
                    && keepsValues.test(own, table);
        }
        if (!own.is(Kind.STRUCT) || !table.is(Kind.STRUCT)) {
            return false;
        }
        int tableField = Field.indexOf(table.fields(), path.get(0));
        int ownField = tableField < 0 ? -1 : ColumnWidening.match(own.fields(), table.fields())[tableField];
        return ownField >= 0
                && comparesAlike(
                        own.fields().get(ownField).type(),
                        table.fields().get(tableField).type(),
                        path.subList(1, path.size()),
                        keepsValues);
    }
}
