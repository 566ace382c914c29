package io.auger.plugin.file.scan;

import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.MappedReader;
import io.auger.sdk.file.DescribedFormat;
import io.auger.sdk.file.FileSet;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.List;
import java.util.function.BiFunction;

/** What a request in a table's columns means for one file that has columns of its own. */
interface Projection {
    static Projection of(Source source, DescribedFormat.Description file, ScanRequest request) {
        FileSet.Declaration declaration = source.choice.declaration();
        return declaration == null
                ? new FileProjection(file.columns(), request)
                : new DeclaredProjection(file, declaration, request);
    }

    /** Whether it is the same for this other file. */
    boolean serves(DescribedFormat.Description other);

    /** What to ask of the file. */
    ScanRequest request();

    /** Makes a reader of {@link #request} into one of the table's request. */
    BatchReader adapt(String path, BatchReader reader);

    /**
     * @param positions for each wanted column, which of the reader's it comes from; -1 for NULL
     * @param converters given such a position and the wanted type
     */
    static BatchReader mapped(
            String path,
            BatchReader reader,
            List<Field> wanted,
            int[] positions,
            BiFunction<Integer, Type, ColumnConverter> converters) {
        MappedReader mapped = new MappedReader(reader, wanted.size(), () -> path);
        for (int i = 0; i < positions.length; i++) {
            Field column = wanted.get(i);
            if (positions[i] < 0) {
                mapped.constant(i, column.type(), null);
            } else {
                mapped.convert(i, column.name(), positions[i], converters.apply(positions[i], column.type()));
            }
        }
        return mapped;
    }
}
