package io.auger.exec.scan;

import io.auger.plan.node.ScanNode;
import io.auger.sdk.SchemaSurprise;
import io.auger.sdk.table.BatchReader;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which of a scan's splits have been read. The foreman's knows of all Drillbits. */
public final class ScanProgress {
    private final ScanNode node;
    private final BatchReader.@Nullable Extent[] extents;
    private int openedHere;
    private int read;
    private boolean isComplete;

    public ScanProgress(ScanNode node) {
        this.node = node;
        this.extents = new BatchReader.Extent[node.splits().size()];
        this.isComplete = extents.length == 0;
    }

    synchronized void onOpened() {
        openedHere++;
    }

    synchronized void onRead(int split, BatchReader.@Nullable Extent extent) {
        extents[split] = extent;
        if (++read == extents.length) {
            checkExtents();
            isComplete = true;
        }
    }

    private void checkExtents() {
        Map<String, Long> ends = new HashMap<>();
        for (BatchReader.Extent extent : extents) {
            Long previous = extent == null ? null : ends.put(extent.file(), extent.end());
            if (extent != null && previous != null && previous != extent.start()) {
                throw new SchemaSurprise(extent.file() + " does not divide into records at byte " + extent.start());
            }
        }
    }

    public boolean isSpread() {
        return node.spread();
    }

    public int splitCount() {
        return extents.length;
    }

    public synchronized int splitsRead() {
        return read;
    }

    /** Whether the types were known, or every row has been read without a surprise. */
    public synchronized boolean isProven() {
        return isComplete || !node.guessed();
    }

    /** Whether no Drillbit is known to have gone beyond its first split. */
    public synchronized boolean isGlance(int drillbits) {
        return openedHere <= 1 && read <= drillbits;
    }
}
