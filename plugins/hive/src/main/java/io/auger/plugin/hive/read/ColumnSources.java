package io.auger.plugin.hive.read;

import io.auger.plugin.hive.type.BoundedText;
import io.auger.plugin.hive.type.HiveTypes;
import io.auger.plugin.hive.type.Scalars;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.convert.MappedReader;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.Filters;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one partition gets each of a request's columns from. */
public record ColumnSources(List<Source> sources) implements Serializable {
    /**
     * @param storedName the name of the column in the partition's files; null if it is a constant
     * @param constant a partition value as text; null for NULL
     */
    public record Source(
            Type declared,
            @Nullable String storedName,
            @Nullable String constant) implements Serializable {}

    /** A column of one row. Text that is not of the type is NULL, as it is to Hive. */
    public static Column valueOf(Type declared, @Nullable String text) {
        FlatColumn value = FlatColumn.of(declared);
        if (text == null || !Scalars.append(declared, text, value)) {
            value.appendNull();
        }
        return BoundedText.of(declared, declared).convert(value);
    }

    /** The part of a request that is read from files. */
    public ScanRequest storedRequest(ScanRequest request) {
        List<Field> stored = new ArrayList<>();
        int[] filterable = new int[sources.size()];
        for (int i = 0; i < filterable.length; i++) {
            Source source = sources.get(i);
            Type needed = ColumnWidening.neededOf(
                    source.declared, request.columns().get(i).type());
            filterable[i] = source.storedName == null || BoundedText.isIn(needed) ? -1 : stored.size();
            if (source.storedName != null) {
                stored.add(new Field(source.storedName, HiveTypes.stored(needed)));
            }
        }
        return request.withColumns(stored)
                .withFilters(Filters.moved(request.filters(), operand -> filterable[operand.column()]));
    }

    /** Makes a reader of {@link #storedRequest} into one of the request. */
    BatchReader complete(BatchReader stored, ScanRequest request, String location) {
        MappedReader mapped = new MappedReader(stored, sources.size(), () -> location);
        for (int i = 0, position = 0; i < sources.size(); i++) {
            Source source = sources.get(i);
            Field wanted = request.columns().get(i);
            if (source.storedName == null) {
                mapped.constant(
                        i,
                        wanted.type(),
                        Values.get(
                                wanted.type(),
                                valueOf(source.declared, source.constant).flat(),
                                0));
            } else {
                mapped.convert(
                        i,
                        wanted.name(),
                        position++,
                        BoundedText.of(ColumnWidening.neededOf(source.declared, wanted.type()), wanted.type()));
            }
        }
        return mapped;
    }
}
