package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Entry;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Footers and discovered schemas, for the versions of files that they came from. The least recently used go first. */
public final class FindingsCache {
    /** One cache serves every file plugin, so that their number does not multiply its size. */
    public static final FindingsCache SHARED =
            new FindingsCache(Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 16));

    private static final long ENTRY_BYTES = 400;
    private static final long FINE_CLOCK_TICK_MILLIS = 30;
    private static final long COARSE_CLOCK_TICK_MILLIS = 2000;

    private final long capacity;
    private final LinkedHashMap<Key, Held> held = new LinkedHashMap<>(256, 0.75f, true);
    private long used;

    FindingsCache(long capacity) {
        this.capacity = capacity;
    }

    /** @param scope all else that the finding depends on: its kind, the store, the user and the format */
    synchronized @Nullable Object get(String scope, Entry file) {
        Held found = held.get(new Key(scope, file.path()));
        return found != null && found.file.isSameVersion(file) ? found.finding : null;
    }

    /** @param startMillis when reading for this finding began */
    synchronized void put(String scope, Entry file, long startMillis, Object finding, long bytes) {
        // A file that changes again within a tick of its store's clock keeps its time, and would not be seen to change.
        long tick = file.modified() % 1_000_000_000 == 0 ? COARSE_CLOCK_TICK_MILLIS : FINE_CLOCK_TICK_MILLIS;
        if (Math.abs(startMillis - TimeUnit.NANOSECONDS.toMillis(file.modified())) < tick || bytes > capacity) {
            return;
        }
        Held replaced = held.put(new Key(scope, file.path()), new Held(file, finding, bytes + ENTRY_BYTES));
        used += bytes + ENTRY_BYTES - (replaced == null ? 0 : replaced.bytes);
        for (Iterator<Held> oldest = held.values().iterator(); used > capacity; oldest.remove()) {
            used -= oldest.next().bytes;
        }
    }

    private record Key(String scope, String path) {
        // A record's generated methods are linked on first use, which would delay the first query.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && path.equals(key.path) && scope.equals(key.scope);
        }

        @Override
        public int hashCode() {
            return scope.hashCode() * 31 + path.hashCode();
        }
    }

    private record Held(Entry file, Object finding, long bytes) {}
}
