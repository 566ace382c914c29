package io.auger.exec.window;

import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.Chunk;
import io.auger.exec.memory.Chunks;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.exec.sort.PartSorter;
import io.auger.exec.sort.RowOrder;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Literal;
import io.auger.plan.node.Lists;
import io.auger.plan.node.WindowCall;
import io.auger.plan.node.WindowNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A window partition that does not fit in memory. A first pass notes where groups of peers cross from chunk to chunk. A
 * second computes a slab of chunks at a time, with as many of its neighbours as the functions reach into.
 */
final class LongPartition {
    private static final long MAX_REACH = 1 << 16;

    private final WindowNode node;
    private final List<Chunk> chunks;
    private final Kernels kernels;
    private final Deque<List<Chunk>> slabs;
    private final long reach;
    private final List<@Nullable RunningFrame> runningFrames = new ArrayList<>();
    // For each chunk, and then for the end: its first row's position, first peer and number of earlier groups, and
    // where the group of the row before it ends.
    private final long[] starts;
    private final long[] firstPeers;
    private final long[] groups;
    private final long[] peerEnds;
    private @Nullable Batch lastSurveyed;
    private int surveyed;
    private int computed;

    LongPartition(WindowNode node, List<Chunk> chunks, Kernels kernels, long workingBytes) {
        this.node = node;
        this.chunks = chunks;
        this.kernels = kernels;
        this.slabs = Chunks.inGroups(chunks, PartSorter::costOf, workingBytes / 2);
        this.reach = node.calls().stream()
                .filter(call -> !RunningFrame.suits(call))
                .mapToLong(LongPartition::reachOf)
                .max()
                .orElse(0);
        node.calls()
                .forEach(call -> runningFrames.add(
                        RunningFrame.suits(call)
                                ? new RunningFrame(call, node.input().outputs(), chunks, kernels)
                                : null));
        starts = new long[chunks.size() + 1];
        firstPeers = new long[starts.length];
        groups = new long[starts.length];
        peerEnds = new long[starts.length];
    }

    static boolean canCompute(WindowNode node) {
        return node.calls().stream().allMatch(call -> RunningFrame.suits(call) || reachOf(call) <= MAX_REACH);
    }

    /** How many rows away from the current one a function may look. */
    private static long reachOf(WindowCall call) {
        return switch (call.form()) {
            case ROW_NUMBER, RANK, DENSE_RANK, NTILE, PERCENT_RANK, CUME_DIST -> 0;
            case LAG, LEAD -> {
                Expression distance =
                        call.arguments().size() > 1 ? call.arguments().get(1) : Literal.of(1);
                yield !call.ignoresNulls()
                                && distance instanceof Literal literal
                                && literal.value() instanceof Number rows
                        ? magnitude(rows.longValue())
                        : Long.MAX_VALUE;
            }
            case FIRST_VALUE, LAST_VALUE, NTH_VALUE, AGGREGATE ->
                Math.max(reachOf(call.frame().start()), reachOf(call.frame().end()));
        };
    }

    private static long reachOf(WindowCall.Bound bound) {
        return bound.unit() == WindowCall.Unit.ROWS ? magnitude(bound.offset()) : Long.MAX_VALUE;
    }

    private static long magnitude(long offset) {
        return Math.abs(Math.max(offset, -Long.MAX_VALUE));
    }

    /** The next rows with the functions' columns, and perhaps none yet; null after the last. */
    @Nullable
    Batch next() {
        if (surveyed < chunks.size()) {
            survey(surveyed++);
            return Rows.NONE;
        }
        List<Chunk> slab = slabs.poll();
        if (slab == null) {
            chunks.forEach(Chunk::discard);
            return null;
        }
        computed += slab.size();
        return compute(computed - slab.size(), computed);
    }

    private void survey(int chunk) {
        Batch batch = chunks.get(chunk).read();
        RowOrder order = new RowOrder(node.orderBy(), node.input().outputs());
        if (lastSurveyed != null
                && order.compare(order.keyColumns(lastSurveyed), lastSurveyed.size() - 1, order.keyColumns(batch), 0, 0)
                        != 0) {
            endGroup(chunk, starts[chunk]);
            firstPeers[chunk] = starts[chunk];
            groups[chunk]++;
        }
        Runs peers = new SortedRows(node, batch, SortedRows.Outside.NOTHING).peers();
        int last = batch.size() - 1;
        if (peers.number(last) > 0) {
            endGroup(chunk, starts[chunk] + peers.end(0));
        }
        // The next chunk is taken to go on with this one's last group, until it is seen not to.
        starts[chunk + 1] = starts[chunk] + batch.size();
        firstPeers[chunk + 1] = peers.number(last) > 0 ? starts[chunk] + peers.start(last) : firstPeers[chunk];
        groups[chunk + 1] = groups[chunk] + peers.number(last);
        lastSurveyed = batch;
        if (chunk + 1 == chunks.size()) {
            endGroup(chunk + 1, starts[chunk + 1]);
        }
    }

    /** Notes, for each chunk up to this one whose start the open group reaches, where that group ends. */
    private void endGroup(int chunk, long end) {
        for (int open = chunk; open > 0 && peerEnds[open] == 0; open--) {
            peerEnds[open] = end;
        }
    }

    private Batch compute(int from, int to) {
        int first = from;
        int end = to;
        while (first > 0 && starts[from] - starts[first] < reach) {
            first--;
        }
        while (end < chunks.size() && starts[end] - starts[to] < reach) {
            end++;
        }
        Batch batch = Chunks.joined(
                Lists.map(chunks.subList(first, end), Chunk::read), node.input().outputs());
        SortedRows rows = new SortedRows(
                node,
                batch,
                new SortedRows.Outside(
                        starts[first],
                        starts[chunks.size()] - starts[end],
                        starts[first] - firstPeers[first],
                        peerEnds[end] - starts[end],
                        groups[first]));
        int firstRow = (int) (starts[from] - starts[first]);
        int endRow = (int) (starts[to] - starts[first]);
        Column[] columns =
                Rows.widen(View.range(batch, firstRow, endRow), node.calls().size());
        for (int i = 0; i < node.calls().size(); i++) {
            RunningFrame running = runningFrames.get(i);
            columns[batch.width() + i] = running != null
                    ? running.compute(rows, firstRow, endRow)
                    : View.range(
                                    new Batch(
                                            new Column[] {
                                                Window.compute(node.calls().get(i), rows, kernels)
                                            },
                                            batch.size()),
                                    firstRow,
                                    endRow)
                            .column(0);
        }
        return new Batch(columns, endRow - firstRow);
    }
}
