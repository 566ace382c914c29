package io.auger.exec.scan;

import io.auger.sdk.table.BatchReader;
import org.jspecify.annotations.Nullable;

/** Decides which of a scan's splits this Drillbit reads. */
public interface SplitSupply {
    /** There is no split for this morsel. */
    int NONE = -1;

    /** It is not known yet; the task will be woken. */
    int LATER = -2;

    /** The split that a morsel stands for. */
    int claim(int morsel, Runnable wake);

    void onRead(int split, BatchReader.@Nullable Extent extent);

    /** Every split, in order. */
    static SplitSupply ofAll(ScanProgress progress) {
        return new SplitSupply() {
            @Override
            public int claim(int morsel, Runnable wake) {
                return morsel;
            }

            @Override
            public void onRead(int split, BatchReader.@Nullable Extent extent) {
                progress.onRead(split, extent);
            }
        };
    }
}
