package io.auger.plugin.parquet.read;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.footer.Chunk;
import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Node;
import io.auger.plugin.parquet.prune.Pruner;
import io.auger.sdk.column.Column;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one row group. Moving to the next batch only counts rows: a column's pages are touched when it is asked for. */
public final class GroupReader implements BatchReader {
    private interface ColumnReader {
        Column read(int @Nullable [] rows, int count) throws IOException;
    }

    private final DataFile file;
    private final Footer footer;
    private final Footer.Group group;
    private final ScanRequest request;
    private final @Nullable ColumnReader[] columns;
    private @Nullable GroupInput input;
    private @Nullable Iterator<Pruner.Rows> candidates;
    private long firstRow;
    private long candidateEnd;
    private int size;

    public GroupReader(DataFile file, Footer footer, int groupIndex, ScanRequest request) {
        this.file = file;
        this.footer = footer;
        this.request = request;
        group = footer.groups().get(groupIndex);
        columns = new ColumnReader[request.columns().size()];
    }

    @Override
    public int next() throws IOException {
        if (candidates == null) {
            candidates = findCandidates().iterator();
        }
        firstRow += size;
        if (firstRow == candidateEnd && candidates.hasNext()) {
            Pruner.Rows rows = candidates.next();
            firstRow = rows.start();
            candidateEnd = rows.end();
        }
        size = (int) Math.min(request.batchRows(), candidateEnd - firstRow);
        return size;
    }

    @Override
    public Column column(int index) throws IOException {
        return read(index, null, size);
    }

    @Override
    public Column column(int index, int[] rows, int count) throws IOException {
        return read(index, rows, count);
    }

    @Override
    public long bytesRead() {
        return input == null ? 0 : input.bytesRead;
    }

    @Override
    public void close() throws IOException {
        if (input != null) {
            input.close();
        }
    }

    private List<Pruner.Rows> findCandidates() throws IOException {
        List<Pruner.Rows> all = List.of(new Pruner.Rows(0, group.rowCount()));
        if (request.filters().isEmpty()) {
            return all;
        }
        Pruner pruner = new Pruner(footer, request);
        if (!pruner.mayMatch(group)) {
            return List.of();
        }
        try {
            boolean hasIndex = group.chunks().stream().anyMatch(chunk -> chunk.columnIndex() != null);
            return hasIndex ? pruner.candidates(group, input().file) : all;
        } catch (RuntimeException e) {
            throw Damage.in("the page index of " + file.path(), e);
        }
    }

    private Column read(int index, int @Nullable [] rows, int count) throws IOException {
        ColumnReader reader = columns[index];
        if (reader == null) {
            reader = open(request.columns().get(index));
            columns[index] = reader;
        }
        try {
            return reader.read(rows, count);
        } catch (RuntimeException e) {
            throw Damage.in("the column " + request.columns().get(index).name() + " of " + file.path(), e);
        }
    }

    private ColumnReader open(Field column) throws IOException {
        Node node = requireNonNull(footer.root().child(column.name()), column.name());
        if (node.leaf() != null) {
            LeafReader leaf = input().newLeafReader(node);
            return (rows, count) -> leaf.read(firstRow, size, rows, count);
        }
        NestedReader nested = new NestedReader(input(), node, column.type());
        return (rows, count) -> nested.read(firstRow, size);
    }

    private GroupInput input() throws IOException {
        if (input == null) {
            input = new GroupInput(file.open(), group, footer.dataEnd());
            for (Field column : request.columns()) {
                expect(input.file, footer.root().child(column.name()), column.type());
            }
        }
        return input;
    }

    private void expect(FileInput opened, @Nullable Node node, Type wanted) {
        Leaf leaf = node == null ? null : node.leaf();
        if (leaf != null) {
            Chunk chunk = group.chunks().get(leaf.index());
            opened.expect(new ByteRange(chunk.start(), chunk.start() + chunk.length()));
        } else if (node != null && !node.children().isEmpty()) {
            wanted.fields().forEach(field -> expect(opened, node.child(field.name()), field.type()));
        }
    }
}
