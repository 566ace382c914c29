package io.auger.exec.buffer;

import io.auger.exec.hash.HashSpread;
import io.auger.exec.memory.Partitions;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.List;

/** One thread's way of dealing rows to partitions by their keys. */
public final class HashDealer {
    private final Partitions.Dealer dealer;
    private final HashSpread spread;

    public HashDealer(Partitions partitions, List<Symbol> keys, List<Symbol> layout, HashSpread.Use use) {
        this.dealer = partitions.new Dealer();
        this.spread = new HashSpread(keys, layout, partitions.count(), use);
    }

    public void deal(Batch batch) {
        dealer.deal(batch, spread.partsOf(batch));
    }

    public void finish() {
        dealer.finish();
    }
}
