package io.auger.plugin.file.scan;

import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;

/** What a request in the table's types means for one file that has types of its own. */
final class FileProjection {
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
                                    operand.path())
                    ? position
                    : -1;
        }));
    }

    boolean serves(List<Field> otherColumns) {
        return fileColumns.equals(otherColumns);
    }

    ScanRequest request() {
        return request;
    }

    /** Makes a reader of {@link #request} into one of the table's request. */
    BatchReader adapt(String path, BatchReader reader) {
        if (request.columns().equals(wanted)) {
            return reader;
        }
        MappedReader mapped = new MappedReader(reader, wanted.size(), () -> path);
        for (int i = 0; i < positions.length; i++) {
            Field column = wanted.get(i);
            if (positions[i] < 0) {
                mapped.constant(i, column.type(), null);
            } else {
                Type own = request.columns().get(positions[i]).type();
                mapped.convert(i, column.name(), positions[i], ColumnWidening.of(own, column.type()));
            }
        }
        return mapped;
    }

    /** Whether a constant of the table's type can be compared with the file's values as they are. */
    private static boolean comparesAlike(Type own, Type table, List<String> path) {
        if (path.isEmpty()) {
            return own.kind() == table.kind()
                    || (own.kind().isInteger() && table.kind().isInteger());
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
                        path.subList(1, path.size()));
    }
}
