package io.auger.yarn.master;

import static java.util.Objects.requireNonNullElse;

import io.auger.cluster.zookeeper.ZooKeeperConnection;
import io.auger.cluster.zookeeper.ZooKeeperStore;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ScanNode;
import io.auger.planner.parse.Statement;
import io.auger.planner.parse.StatementParser;
import io.auger.server.Drillbit;
import io.auger.server.config.BootConfig;
import io.auger.server.foreman.Foreman;
import io.auger.server.session.SessionState;
import io.auger.yarn.core.DataMap;
import io.auger.yarn.core.Event;
import io.auger.yarn.shared.YarnSettings;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Finds where the data lies: from the splits of the listed tables, or else from what the Drillbits' queries read. */
final class Survey {
    /** A source that is slower than this does not hold the first Drillbits up. */
    private static final int FIRST_WAIT_SECONDS = 45;

    private static final int READS_SECONDS = 1;

    private final BootConfig boot;
    private final ZooKeeperConnection zooKeeper;
    private final YarnSettings settings;
    private final Registry registry;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final CompletableFuture<Boolean> first = new CompletableFuture<>();
    private @Nullable Drillbit planner;
    private volatile DataMap data = DataMap.EMPTY;

    Survey(BootConfig boot, ZooKeeperConnection zooKeeper, YarnSettings settings, Registry registry) {
        this.boot = boot;
        this.zooKeeper = zooKeeper;
        this.settings = settings;
        this.registry = registry;
    }

    void start(Board board) {
        int seconds =
                settings.tables().isEmpty() ? READS_SECONDS : Math.max(1, settings.number("locality.refresh-secs"));
        var unusedTimer = thread.scheduleWithFixedDelay(() -> refresh(board), 0, seconds, TimeUnit.SECONDS);
        var unusedDeadline = first.completeOnTimeout(false, FIRST_WAIT_SECONDS, TimeUnit.SECONDS);
    }

    boolean isReady() {
        return first.isDone();
    }

    DataMap data() {
        return data;
    }

    /** Looks again now, and then runs a task. */
    void refreshThen(Board board, Runnable task) {
        thread.execute(() -> {
            refresh(board);
            task.run();
        });
    }

    private void refresh(Board board) {
        data = settings.tables().isEmpty() ? requireNonNullElse(registry.changedReads(), data) : ofTables(board);
        first.complete(true);
    }

    private DataMap ofTables(Board board) {
        DataMap.Builder found = new DataMap.Builder();
        for (String table : settings.tables()) {
            try {
                plan("SELECT * FROM " + table).walk(node -> {
                    if (node instanceof ScanNode scan) {
                        scan.splits().forEach(split -> found.add(split.hosts(), split.bytes()));
                    }
                });
            } catch (RuntimeException | LinkageError e) {
                board.note(new Event(
                        System.currentTimeMillis(),
                        true,
                        "Cannot place Drillbits by " + table + ": " + e.getMessage()));
            }
        }
        return found.build();
    }

    /** Planning finds a table as a query would, through views and with pruning, and asks its plugin for splits. */
    @SuppressWarnings("try") // The lease only has to be held.
    private PlanNode plan(String sql) {
        if (planner == null) {
            planner = Drillbit.start(boot, new ZooKeeperStore(zooKeeper));
        }
        SessionState session = new SessionState(planner.services(), System.getProperty("user.name"), Map.of());
        try (var lease = planner.services().storage().lease()) {
            Statement.Query query = (Statement.Query) StatementParser.parse(sql, '`');
            return new Foreman(session).plannerFor(query.query(), 0).plan().root();
        } finally {
            session.close();
        }
    }
}
