package io.auger.yarn.master;

import com.google.common.primitives.Ints;
import io.auger.sdk.AugerException;
import io.auger.yarn.core.Action;
import io.auger.yarn.core.Bit;
import io.auger.yarn.core.Group;
import io.auger.yarn.core.Ledger;
import io.auger.yarn.core.Size;
import io.auger.yarn.core.Wanted;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The changes that an operator can ask for. Each returns a message, or throws an {@link AugerException}. */
final class Controls {
    private static final int REBALANCE_PATIENCE_SECONDS = 50;

    private final Board board;
    private final Containers containers;
    private final Survey survey;

    Controls(Board board, Containers containers, Survey survey) {
        this.board = board;
        this.containers = containers;
        this.survey = survey;
    }

    /**
     * @param argument the last part of the call's path; empty if it has none
     * @param options may name a group, and a size in memory and vcores
     */
    String call(String name, String argument, Map<String, String> options) {
        if (name.equals("rebalance")) {
            CompletableFuture<Boolean> looked = new CompletableFuture<>();
            survey.refreshThen(board, () -> looked.complete(true));
            looked.completeOnTimeout(false, REBALANCE_PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        StringBuilder message = new StringBuilder();
        board.change(ledger -> {
            if (ledger.wanted().isStopping() && !name.equals("stop")) {
                throw new AugerException("The cluster is stopping");
            }
            Wanted wanted = ledger.wanted();
            Action.Want change = switch (name) {
                case "resize", "grow", "shrink" -> resize(wanted, name, number(argument), options);
                case "restart" -> restart(wanted, options);
                case "rebalance" -> new Action.Want(wanted.with(Wanted.Errand.REBALANCE), "Rebalancing");
                case "cancel" -> cancel(ledger, number(argument));
                case "pardon" -> pardon(ledger, argument);
                case "stop" -> new Action.Want(wanted.with(Wanted.Errand.STOP), "Shutting down");
                default -> throw new AugerException("There is no call '" + name + "'");
            };
            ledger.record(change);
            message.append(change.reason());
        });
        return message.toString();
    }

    private static Action.Want resize(Wanted wanted, String how, int number, Map<String, String> options) {
        Group group = wanted.group(
                options.getOrDefault("group", wanted.groups().get(0).name()));
        int count = switch (how) {
            case "grow" -> Ints.saturatedCast((long) group.count() + number);
            case "shrink" -> Math.max(0, group.count() - number);
            default -> number;
        };
        String change = switch (how) {
            case "grow" -> "Growing by " + number;
            case "shrink" -> "Shrinking by " + number;
            default -> "Resizing from " + group.count();
        };
        return new Action.Want(wanted.with(group.withCount(count)), change + " to " + count);
    }

    private Action.Want restart(Wanted wanted, Map<String, String> options) {
        String named = options.get("group");
        Wanted changed = wanted;
        List<String> sizes = new ArrayList<>();
        for (Group group : named == null ? wanted.groups() : List.of(wanted.group(named))) {
            Size size = new Size(
                    number(options.getOrDefault(
                            "memory", Integer.toString(group.size().memoryMb()))),
                    number(options.getOrDefault(
                            "vcores", Integer.toString(group.size().vcores()))));
            size.requireWithin(containers.maximum(), "A Drillbit");
            changed = changed.with(group.restartedWith(size));
            sizes.add(group.name() + " with " + size);
        }
        return new Action.Want(changed, "Restarting one Drillbit at a time: " + String.join(", ", sizes));
    }

    private static Action.Want cancel(Ledger ledger, int id) {
        Bit bit = ledger.observed().bits().stream()
                .filter(each -> Board.numberOf(each) == id)
                .findFirst()
                .orElseThrow(() -> new AugerException("There is no Drillbit " + id));
        Group group = ledger.wanted().group(bit.group());
        if (!bit.isStaying()) {
            ledger.record(new Action.Kill(bit, "the operator would not wait", false));
            return new Action.Want(ledger.wanted(), "Killing Drillbit " + id);
        }
        Wanted smaller = ledger.wanted().with(group.withCount(Math.max(0, group.count() - 1)));
        ledger.record(new Action.Drain(bit, "the operator chose it"));
        return new Action.Want(smaller, "Removing Drillbit " + id);
    }

    private static Action.Want pardon(Ledger ledger, String host) {
        if (!ledger.observed().blacklist().contains(host)) {
            throw new AugerException(host + " is not on the blacklist");
        }
        ledger.pardon(host);
        return new Action.Want(ledger.wanted(), "Took " + host + " off the blacklist");
    }

    private static int number(String text) {
        Integer number = Ints.tryParse(text);
        if (number == null || number < 0) {
            throw new AugerException("Invalid argument: " + text);
        }
        return number;
    }
}
