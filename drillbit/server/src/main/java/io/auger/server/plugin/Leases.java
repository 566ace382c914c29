package io.auger.server.plugin;

import io.auger.plan.node.Lists;
import io.auger.sdk.table.StoragePlugin;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.LoggerFactory;

/** Closes a replaced plugin once every query that could have got hold of it has ended. */
public final class Leases {
    /** Keeps open every plugin that its holder gets. Closing it twice does no harm. */
    public final class Lease implements AutoCloseable {
        private Lease() {}

        @Override
        public void close() {
            update(() -> {
                open.remove(this);
                retired.forEach(waiting -> waiting.holders().remove(this));
            });
        }
    }

    private record Retired(AutoCloseable plugin, Set<Lease> holders) {}

    private final Set<Lease> open = new HashSet<>();
    private final List<Retired> retired = new ArrayList<>();

    synchronized Lease take() {
        Lease lease = new Lease();
        open.add(lease);
        return lease;
    }

    void retire(StoragePlugin plugin) {
        if (plugin instanceof AutoCloseable closeable) {
            afterRunningQueries(closeable);
        }
    }

    void afterRunningQueries(AutoCloseable ending) {
        update(() -> retired.add(new Retired(ending, new HashSet<>(open))));
    }

    private void update(Runnable change) {
        List<Retired> unused;
        synchronized (this) {
            change.run();
            unused = Lists.filter(retired, waiting -> waiting.holders().isEmpty());
            retired.removeIf(waiting -> waiting.holders().isEmpty());
        }
        for (Retired waiting : unused) {
            try {
                waiting.plugin().close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Leases.class).warn("Cannot release a plugin or a jar", e);
            }
        }
    }
}
