package io.auger.exec.sort;

import io.auger.exec.expression.Condition;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.pipeline.Step;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.Slicer;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.TopNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps one thread's best rows. Now and then it sorts what it holds, cuts it down, and from then on refuses worse rows. */
public final class TopRows implements Step {
    private final List<Symbol> layout;
    private final RowOrder order;
    private final int wanted;
    private final Cutoff cutoff;
    private final Condition reachesCutoff;
    private final MemoryAccount memory;
    private final int[] selected = new int[Rows.MAX];
    private final int[] better = new int[Rows.MAX];
    private final View view = new View();
    private final Slicer output;
    private FlatColumn[] kept;
    private int keptCount;
    // The keys of the kept rows as of the last cut, when row wanted - 1 became the worst that can still count.
    private FlatColumn @Nullable [] worstKeys;
    private long reserved;

    public TopRows(TopNode node, Cutoff cutoff, MemoryAccount memory, int batchRows) {
        this.layout = node.outputs();
        this.order = new RowOrder(node.keys(), layout);
        this.wanted = node.count();
        this.cutoff = cutoff;
        this.reachesCutoff = cutoff.newCondition();
        this.memory = memory;
        this.output = new Slicer(batchRows);
        this.kept = Rows.emptyColumns(layout);
    }

    @Override
    public void accept(Batch batch) {
        int count = reachesCutoff.select(new Batch(new Column[] {order.firstKey(batch)}, batch.size()), selected);
        if (worstKeys != null && count > 0) {
            count = keepBetter(batch, count, worstKeys);
        }
        if (count == 0) {
            return;
        }
        Batch accepted = view.select(batch, selected, count);
        for (int i = 0; i < kept.length; i++) {
            kept[i].append(accepted.column(i), 0, count);
        }
        keptCount += count;
        if (keptCount >= 2L * wanted + 64) {
            cut();
        }
        reserved = memory.resize(reserved, new Batch(kept, keptCount).retainedBytes());
    }

    private int keepBetter(Batch batch, int count, FlatColumn[] worst) {
        FlatColumn[] keys = order.keyColumns(view.select(batch, selected, count));
        int betterCount = 0;
        for (int i = 0; i < count; i++) {
            better[betterCount] = i;
            betterCount += order.compare(keys, i, worst, wanted - 1, 0) >>> 31;
        }
        Rows.pick(selected, better, betterCount, selected);
        return betterCount;
    }

    private void cut() {
        int[] sorted = order.sort(new Batch(kept, keptCount));
        FlatColumn[] best = Rows.emptyColumns(layout);
        for (int i = 0; i < best.length; i++) {
            best[i].append(kept[i], sorted, 0, wanted);
        }
        kept = best;
        keptCount = wanted;
        worstKeys = order.keyColumns(new Batch(best, wanted));
        cutoff.offer(worstKeys[0], wanted - 1);
    }

    @Override
    public void finish() {
        output.start(new Batch(kept, keptCount));
    }

    @Override
    public @Nullable Batch next() {
        return output.next();
    }
}
