package io.auger.yarn.core;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import java.util.List;

/** What the operator has asked for. */
public record Wanted(List<Group> groups, Errand errand) {
    public enum Errand {
        NONE,
        REBALANCE,
        STOP
    }

    public Group group(String name) {
        return groups.stream()
                .filter(group -> group.name().equals(name))
                .findFirst()
                .orElseThrow(() ->
                        new AugerException("There is no group '" + name + "', only " + Lists.map(groups, Group::name)));
    }

    public Wanted with(Group changed) {
        return new Wanted(Lists.map(groups, group -> group.name().equals(changed.name()) ? changed : group), errand);
    }

    /** A stop cannot be taken back. */
    public Wanted with(Errand other) {
        return isStopping() ? this : new Wanted(groups, other);
    }

    public boolean isStopping() {
        return errand == Errand.STOP;
    }

    public int count() {
        return groups.stream().mapToInt(Group::count).sum();
    }
}
