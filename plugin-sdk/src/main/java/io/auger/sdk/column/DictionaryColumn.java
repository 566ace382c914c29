package io.auger.sdk.column;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A column whose rows are picked from another by id: a dictionary-coded page, a constant, the rows that a filter kept
 * or those that a join matched. Nothing is copied until someone asks for {@link #flat}. A row is NULL if its entry is. One instance serves one type.
 *
 * <p>A dictionary that outlives a batch carries a stamp, under which the engine remembers what it worked out about the
 * entries, so that a predicate is tested once for each of them rather than for each row.
 */
public final class DictionaryColumn extends Column {
    /** The stamp of a dictionary that lasts for one batch only. */
    public static final long TRANSIENT = 0;

    private static final AtomicLong STAMPS = new AtomicLong();
    private static final int[] NO_IDS = {};
    private static final FlatColumn NO_ENTRIES = new LongColumn();

    private FlatColumn dictionary = NO_ENTRIES;
    private long stamp;
    private int[] ids = NO_IDS;
    private int[] composedIds = NO_IDS;
    private int[] zeros = NO_IDS;
    // While set, ids are rows of this column rather than entries of the dictionary.
    private @Nullable DictionaryColumn uncomposed;
    private @Nullable FlatColumn gathered;
    private boolean isGathered;

    /** A stamp that no dictionary has had. Take a new one whenever the entries change. */
    public static long newStamp() {
        return STAMPS.incrementAndGet();
    }

    /** Becomes the entries {@code rowIds[0]} to {@code rowIds[count - 1]}. The ids are shared, not copied. */
    public void set(FlatColumn entries, long entriesStamp, int[] rowIds, int count) {
        dictionary = entries;
        stamp = entriesStamp;
        ids = rowIds;
        size = count;
        uncomposed = null;
        isGathered = false;
    }

    /** Becomes a constant: the first row of {@code value}, so many times. */
    public void repeat(FlatColumn value, long valueStamp, int count) {
        if (zeros.length < count) {
            zeros = new int[count];
        }
        set(value, valueStamp, zeros, count);
    }

    /** Becomes some rows of another column. */
    public void select(Column source, int[] rows, int count) {
        if (source instanceof DictionaryColumn coded) {
            set(coded.dictionary, coded.stamp, rows, count);
            uncomposed = coded;
        } else {
            set((FlatColumn) source, TRANSIENT, rows, count);
        }
    }

    public FlatColumn dictionary() {
        return dictionary;
    }

    public long stamp() {
        return stamp;
    }

    /** Each row's entry in the dictionary. */
    public int[] ids() {
        if (uncomposed != null) {
            if (composedIds.length < size) {
                composedIds = new int[Math.max(size, composedIds.length * 2)];
            }
            int[] inner = uncomposed.ids();
            int[] outer = ids;
            int[] composed = composedIds;
            for (int i = 0; i < size; i++) {
                composed[i] = inner[outer[i]];
            }
            ids = composed;
            uncomposed = null;
        }
        return ids;
    }

    @Override
    public boolean isNull(int row) {
        return dictionary.isNull(ids()[row]);
    }

    @Override
    public FlatColumn flat() {
        if (gathered == null) {
            gathered = dictionary.newEmpty();
        }
        if (!isGathered) {
            gathered.gather(dictionary, ids(), size);
            isGathered = true;
        }
        return gathered;
    }

    @Override
    public FlatColumn newEmpty() {
        return dictionary.newEmpty();
    }
}
