package io.auger.yarn.agent;

import io.auger.cluster.ClusterDrillbit;
import io.auger.cluster.Companion;
import io.auger.yarn.shared.Recipe;
import io.auger.yarn.shared.Znodes;
import java.util.Arrays;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.curator.framework.recipes.nodes.PersistentNode;
import org.apache.zookeeper.CreateMode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the master how busy a Drillbit is and what its queries read, and drains it when the master says so. */
public final class Agent implements Companion {
    private static final Logger LOG = LoggerFactory.getLogger(Agent.class);
    private static final int LOAD_SECONDS = 1;
    private static final int READS_SECONDS = 3;

    @Override
    public void accompany(ClusterDrillbit drillbit, Runnable drain) {
        var services = drillbit.drillbit().services();
        if (!services.boot().flag(Recipe.MANAGED, false)) {
            return;
        }
        String id = drillbit.members().self().id();
        Znodes znodes = new Znodes(drillbit.zooKeeper());
        ReadTally tally = new ReadTally();
        AtomicBoolean hasStartedQuery = new AtomicBoolean();
        services.activity().onRun(plan -> {
            hasStartedQuery.set(true);
            tally.add(plan);
        });
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
        report(
                drillbit,
                timer,
                znodes.pathOf(Znodes.LOAD + "/" + id),
                LOAD_SECONDS,
                () -> new Znodes.Load(
                        services.queue().waiting(), hasStartedQuery.getAndSet(false) || drillbit.isBusy()));
        report(drillbit, timer, znodes.pathOf(Znodes.READS + "/" + id), READS_SECONDS, tally::reads);
        var unused = timer.scheduleAtFixedRate(tally::halve, 1, 1, TimeUnit.DAYS);
        znodes.follow(Znodes.DRAIN, leaving -> {
            if (leaving.containsKey(id)) {
                drain.run();
            }
        });
    }

    /** Keeps an ephemeral znode up to date, through the loss of a session too. */
    private static void report(
            ClusterDrillbit drillbit,
            ScheduledExecutorService timer,
            String path,
            int seconds,
            Supplier<Object> document) {
        PersistentNode znode = new PersistentNode(
                drillbit.zooKeeper().client(), CreateMode.EPHEMERAL, false, path, Znodes.encode(document.get()));
        znode.start();
        var unused = timer.scheduleWithFixedDelay(
                () -> {
                    byte[] content = Znodes.encode(document.get());
                    try {
                        if (!Arrays.equals(content, znode.getData())) {
                            znode.setData(content);
                        }
                    } catch (Exception e) {
                        LOG.debug("Cannot update {} yet", path, e);
                    }
                },
                seconds,
                seconds,
                TimeUnit.SECONDS);
    }
}
