package io.auger.yarn.master;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.yarn.core.Action;
import io.auger.yarn.core.Bit;
import io.auger.yarn.core.DataMap;
import io.auger.yarn.core.Fault;
import io.auger.yarn.core.Ledger;
import io.auger.yarn.core.Observed;
import io.auger.yarn.core.Wanted;
import io.auger.yarn.shared.Recipe;
import io.auger.yarn.shared.YarnSettings;
import io.auger.yarn.shared.Znodes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The master's loop: gather the news, decide, act, and store what a successor would need. */
final class Master {
    private static final Logger LOG = LoggerFactory.getLogger(Master.class);

    private final Board board;
    private final Containers containers;
    private final Registry registry;
    private final Survey survey;
    private final Znodes znodes;
    private final YarnSettings settings;
    private Znodes.@Nullable Memory stored;
    private boolean hasServed;
    private @Nullable String failure;

    Master(Board board, Containers containers, Registry registry, Survey survey, Znodes znodes, YarnSettings settings) {
        this.board = board;
        this.containers = containers;
        this.registry = registry;
        this.survey = survey;
        this.znodes = znodes;
        this.settings = settings;
    }

    /**
     * Returns when the cluster has stopped.
     *
     * @param running the containers that outlived an earlier master
     */
    void run(Znodes.Memory memory, Set<String> running) throws IOException, YarnException, InterruptedException {
        Recipe recipe = znodes.read(Znodes.RECIPE, Recipe.class);
        board.change(ledger -> Lists.filter(memory.bits(), bit -> running.contains(bit.container()))
                .forEach(ledger::adopt));
        Set<String> adopted = Set.copyOf(
                Lists.map(Lists.filter(memory.bits(), bit -> bit.phase() != Bit.Phase.KILLED), Bit::container));
        Lists.filter(running, container -> !adopted.contains(container)).forEach(containers::release);
        survey.start(board);
        while (!board.wanted().isStopping() || !board.observed().bits().isEmpty()) {
            turn();
            Thread.sleep(settings.number("am.poll-ms"));
        }
        try {
            recipe.deleteStaging(new Configuration());
            znodes.deleteAll();
        } catch (IOException | AugerException e) {
            LOG.warn("Cannot clean up", e);
        }
        containers.unregister(failure);
    }

    private void turn() throws IOException, YarnException {
        Consumer<Ledger> news = containers.heartbeat();
        DataMap data = survey.data();
        List<Action> actions = new ArrayList<>();
        board.change(ledger -> {
            news.accept(ledger);
            registry.tell(ledger);
            ledger.setData(data);
            giveUpIfNothingStarts(ledger);
            if (survey.isReady() || ledger.wanted().isStopping()) {
                actions.addAll(ledger.reconcile());
            }
        });
        Observed seen = board.observed();
        containers.setBlacklist(seen.blacklist());
        actions.forEach(action -> containers.perform(action, () -> znodes.read(Znodes.RECIPE, Recipe.class)));
        if (registry.isConnected()) {
            try {
                store(new Znodes.Memory(board.wanted(), seen.bits()));
                registry.removeDead(Lists.map(seen.bits(), Bit::container));
            } catch (AugerException e) {
                LOG.warn("{}", e.getMessage());
            }
        }
    }

    /** A cluster that has never had a Drillbit is misconfigured, and trying on would only hide the cause. */
    private void giveUpIfNothingStarts(Ledger ledger) {
        Observed seen = ledger.observed();
        hasServed |= seen.bits().stream().anyMatch(Bit::isServing);
        long failures = seen.faults().stream().filter(Fault::blamesHost).count();
        if (!hasServed
                && failure == null
                && settings.flag("am.auto-shutdown")
                && failures
                        > (long) settings.number("drillbit.max-retries")
                                * Math.max(1, ledger.wanted().count())) {
            failure = "No Drillbit could start. " + board.latestProblem();
            ledger.record(new Action.Want(
                    ledger.wanted().with(Wanted.Errand.STOP), "Giving up, since no Drillbit can start"));
        }
    }

    private void store(Znodes.Memory memory) {
        if (!memory.equals(stored)) {
            znodes.write(Znodes.MEMORY, memory);
            znodes.setChildren(
                    Znodes.DRAIN,
                    Set.copyOf(Lists.map(
                            Lists.filter(memory.bits(), bit -> bit.phase() == Bit.Phase.DRAINING), Bit::container)));
            stored = memory;
        }
    }
}
