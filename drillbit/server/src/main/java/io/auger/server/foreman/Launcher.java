package io.auger.server.foreman;

import io.auger.exec.Execution;
import io.auger.exec.Executor;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.Peers;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.planner.QueryPlanner;
import io.auger.planner.distribute.ClusterSettings;
import io.auger.server.option.Option;
import io.auger.server.option.Options;
import io.auger.server.session.Services;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts one statement's runs: on this Drillbit alone, or on all that it has not lost. */
final class Launcher {
    private static final int MAX_LOST_DRILLBITS = 3;

    private final Services services;
    private final Options options;
    private final Set<String> lost = new HashSet<>();
    private boolean keepsNextRunHere;

    Launcher(Services services, Options options) {
        this.services = services;
        this.options = options;
    }

    /** Leaves a Drillbit out of later runs. Returns whether another run is worth trying. */
    boolean exclude(Participant participant) {
        return lost.add(participant.id()) && lost.size() <= MAX_LOST_DRILLBITS;
    }

    void keepNextRunHere() {
        keepsNextRunHere = true;
    }

    Execution start(PlanNode plan, QueryPlanner planner) {
        services.activity().runs(plan);
        Executor.Settings settings = settings();
        List<Participant> participants = participants(settings);
        PlanNode spread = keepsNextRunHere ? null : spread(plan, planner, participants);
        keepsNextRunHere = false;
        if (spread != null) {
            return services.cluster().start(spread, settings, participants);
        }
        Execution alone = services.executor().prepare(plan, settings, Peers.ALONE);
        alone.start();
        return alone;
    }

    PlanNode asItWouldRun(PlanNode plan, QueryPlanner planner) {
        return Objects.requireNonNullElse(spread(plan, planner, participants(settings())), plan);
    }

    private Executor.Settings settings() {
        return new Executor.Settings(
                services.storage().forOneRun(),
                ((Long) options.get(Option.MAX_THREADS)).intValue(),
                ((Long) options.get(Option.BATCH_ROWS)).intValue(),
                (Boolean) options.get(Option.ALWAYS_SPILL));
    }

    private List<Participant> participants(Executor.Settings settings) {
        return Lists.map(
                Lists.filter(services.cluster().participants(), each -> !lost.contains(each.id())),
                each -> new Participant(each.id(), each.host(), each.rack(), settings.threadsOf(each.threads())));
    }

    private @Nullable PlanNode spread(PlanNode plan, QueryPlanner planner, List<Participant> participants) {
        if (participants.size() == 1) {
            return null;
        }
        return planner.distribute(
                plan,
                new ClusterSettings(
                        participants.size(),
                        participants.get(0).threads(),
                        plugin -> services.storage().get(plugin).isShared(),
                        (Long) options.get(Option.SLICE_TARGET),
                        (Long) options.get(Option.BROADCAST_THRESHOLD)));
    }
}
