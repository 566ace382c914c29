package io.auger.sdk.convert;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A reader whose columns are constants, or those of another reader, perhaps converted. */
public final class MappedReader implements BatchReader {
    private interface Output {
        /** @param rows those that will be looked at; null for all */
        Column get(int @Nullable [] rows, int count) throws IOException;
    }

    private final BatchReader inner;
    private final Output[] outputs;
    private final Supplier<String> path;
    private int size;

    /** @param path the file that is being read, for messages */
    public MappedReader(BatchReader inner, int width, Supplier<String> path) {
        this.inner = inner;
        this.outputs = new Output[width];
        this.path = path;
    }

    public void constant(int index, Type type, @Nullable Object value) {
        FlatColumn one = Values.column(type, value);
        long stamp = DictionaryColumn.newStamp();
        DictionaryColumn repeated = new DictionaryColumn();
        outputs[index] = (rows, count) -> {
            repeated.repeat(one, stamp, size);
            return repeated;
        };
    }

    public void pass(int index, int source) {
        outputs[index] = (rows, count) -> rows == null ? inner.column(source) : inner.column(source, rows, count);
    }

    public void convert(int index, String name, int source, ColumnConverter converter) {
        if (converter == ColumnConverter.IDENTITY) {
            pass(index, source);
        } else {
            outputs[index] = new Converted(name, source, converter);
        }
    }

    @Override
    public int next() throws IOException {
        size = inner.next();
        return size;
    }

    @Override
    public Column column(int index) throws IOException {
        return outputs[index].get(null, size);
    }

    @Override
    public Column column(int index, int[] rows, int count) throws IOException {
        return outputs[index].get(rows, count);
    }

    @Override
    public long bytesRead() {
        return inner.bytesRead();
    }

    @Override
    public long skippedRecords() {
        return inner.skippedRecords();
    }

    @Override
    public long bytesReadRemotely() {
        return inner.bytesReadRemotely();
    }

    @Override
    public @Nullable Extent extent() {
        return inner.extent();
    }

    @Override
    public void close() throws IOException {
        inner.close();
    }

    /** Converts only the rows that will be looked at, since the others may hold anything. */
    private final class Converted implements Output {
        private final String name;
        private final int source;
        private final ColumnConverter converter;
        private final DictionaryColumn selected = new DictionaryColumn();
        private final DictionaryColumn scattered = new DictionaryColumn();
        private int[] ids = {};

        Converted(String name, int source, ColumnConverter converter) {
            this.name = name;
            this.source = source;
            this.converter = converter;
        }

        @Override
        public Column get(int @Nullable [] rows, int count) throws IOException {
            if (rows == null || count == size || count == 0) {
                return convert(inner.column(source));
            }
            selected.select(inner.column(source, rows, count), rows, count);
            if (ids.length < size) {
                ids = new int[size];
            }
            Arrays.fill(ids, 0, size, 0);
            for (int i = 0; i < count; i++) {
                ids[rows[i]] = i;
            }
            scattered.set(convert(selected).flat(), DictionaryColumn.TRANSIENT, ids, size);
            return scattered;
        }

        private Column convert(Column column) {
            try {
                return converter.convert(column);
            } catch (AugerException e) {
                throw new AugerException(e.getMessage() + " (column " + name + " of " + path.get() + ")", e);
            }
        }
    }
}
