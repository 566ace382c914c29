package io.auger.exec.join;

import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.exec.scan.RuntimeFilter;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A join's right side in memory: its rows, followed by one of NULLs, and the index on them. */
final class JoinTable {
    private static final int ROWS_HASHED_AT_ONCE = 1 << 16;
    private static final int INDEX_BYTES_PER_ROW = 32;

    private final JoinNode node;
    private final List<Symbol> layout;
    private final int[] keyColumns;
    private final FlatColumn[] columns;
    private final long stamp = DictionaryColumn.newStamp();

    private final OperatorStatistics statistics;
    private final @Nullable Map<Integer, RuntimeFilter> runtimeFilters;
    private final @Nullable KeyBitmap[] bitmaps;
    private List<Batch> chunks = List.of();
    private int rowCount;
    private boolean isLoaded;
    private long reserved;
    private JoinIndex index = JoinIndex.ofAll(0);
    // Threads only ever write true here, so they need no lock.
    private boolean[] matched = {};

    /** @param runtimeFilters where to offer the keys; null if the table holds only some of the right side */
    JoinTable(JoinNode node, @Nullable Map<Integer, RuntimeFilter> runtimeFilters, OperatorStatistics statistics) {
        this.node = node;
        this.layout = node.right().outputs();
        this.keyColumns = Rows.indexesOf(Lists.map(node.keys(), JoinNode.Key::right), layout);
        this.columns = new FlatColumn[layout.size()];

        this.statistics = statistics;
        this.runtimeFilters = runtimeFilters;
        this.bitmaps = new KeyBitmap[keyColumns.length];
    }

    /** The most memory that a table of these rows takes while it is built. */
    static long costOf(List<Chunk> rows) {
        return 2 * Chunk.bytesOf(rows) + INDEX_BYTES_PER_ROW * Chunk.rowsOf(rows);
    }

    /** Takes over the rows, and a reservation of their cost. */
    void load(List<Chunk> rows, long cost) {
        reserved = cost;
        rowCount = (int) Chunk.rowsOf(rows);
        chunks = Lists.map(rows, Chunk::take);
        isLoaded = true;
    }

    void release() {
        reserved = statistics.memory().resize(reserved, 0);
        Arrays.setAll(columns, i -> new LongColumn());
        index = JoinIndex.ofAll(0);
        if (runtimeFilters != null) {
            node.keys().forEach(key -> runtimeFilters.remove(key.runtimeFilter()));
        }
    }

    /** These do nothing unless rows have been loaded. */
    List<Stage> buildStages() {
        return List.of(
                Stage.forEach(() -> isLoaded ? columns.length : 0, statistics, this::concatenate),
                Stage.forEach(this::releaseChunks, statistics, this::summarizeKey),
                Stage.forEach(() -> isLoaded ? 1 : 0, statistics, only -> chooseIndex()),
                hashStage(
                        hashed -> rowCount / ROWS_HASHED_AT_ONCE + 1,
                        (hashed, range) -> hashed.hash(
                                new Batch(columns, rowCount),
                                keyColumns,
                                range * ROWS_HASHED_AT_ONCE,
                                Math.min(rowCount, (range + 1) * ROWS_HASHED_AT_ONCE))),
                hashStage(hashed -> 1, (hashed, only) -> hashed.distribute(this::canMatch)),
                hashStage(HashIndex::partitionCount, HashIndex::fill),
                hashStage(hashed -> 1, (hashed, only) -> hashed.dropScaffolding()));
    }

    private Stage hashStage(ToIntFunction<HashIndex> count, ObjIntConsumer<HashIndex> work) {
        return Stage.forEach(
                () -> index instanceof HashIndex hashed ? count.applyAsInt(hashed) : 0,
                statistics,
                item -> work.accept((HashIndex) index, item));
    }

    private void concatenate(int column) {
        columns[column] = Chunks.concatenate(chunks, column, layout.get(column).type());
        if (node.kind().keepsUnmatchedLeft()) {
            columns[column].appendNull();
        }
    }

    private int releaseChunks() {
        reserved = statistics
                .memory()
                .resize(
                        reserved,
                        reserved
                                - chunks.stream()
                                        .mapToLong(Batch::retainedBytes)
                                        .sum());
        chunks = List.of();
        return isLoaded ? keyColumns.length : 0;
    }

    private void summarizeKey(int position) {
        JoinNode.Key key = node.keys().get(position);
        FlatColumn column = columns[keyColumns[position]];
        if ((key.nullsEqual() && hasNullKey(position)) || (key.runtimeFilter() < 0 && keyColumns.length > 1)) {
            return;
        }
        bitmaps[position] = KeyBitmap.of(column, rowCount);
        if (key.runtimeFilter() >= 0 && runtimeFilters != null) {
            runtimeFilters.put(
                    key.runtimeFilter(), new KeyFilter(key.right().type(), column, rowCount, bitmaps[position]));
        }
    }

    private void chooseIndex() {

        matched = new boolean[tracksMatches() ? rowCount : 0];
        KeyBitmap onlyKey = keyColumns.length == 1 ? bitmaps[0] : null;
        if (keyColumns.length == 0 || rowCount == 0) {
            index = JoinIndex.ofAll(rowCount);
        } else if (onlyKey != null) {
            index = new DenseIndex(onlyKey, (LongColumn) columns[keyColumns[0]], rowCount);
        } else {
            index = new HashIndex(rowCount);
        }
    }

    private boolean canMatch(int row) {
        for (int key = 0; key < keyColumns.length; key++) {
            if (columns[keyColumns[key]].isNull(row) && !node.keys().get(key).nullsEqual()) {
                return false;
            }
        }
        return true;
    }

    NullAwareness nullAwareness() {
        return new NullAwareness(rowCount > 0, node.kind() == JoinKind.NULL_AWARE_MARK && hasNullKey(0));
    }

    private boolean hasNullKey(int key) {
        FlatColumn column = columns[keyColumns[key]];
        return column.nulls() != null && IntStream.range(0, rowCount).anyMatch(column::isNull);
    }

    boolean tracksMatches() {
        return node.kind().tracksRightMatches();
    }

    JoinIndex index() {
        return index;
    }

    boolean[] matched() {
        return matched;
    }

    /** Also the number of the row of NULLs. */
    int rowCount() {
        return rowCount;
    }

    int width() {
        return columns.length;
    }

    /** Puts views of some rows into {@code out}, from {@code at} on. */
    void pickInto(int[] rows, int count, View view, Column[] out, int at) {
        for (int i = 0; i < columns.length; i++) {
            view.column(i).set(columns[i], stamp, rows, count);
            out[at + i] = view.column(i);
        }
    }
}
