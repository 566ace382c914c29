package io.auger.yarn.agent;

import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ScanNode;
import io.auger.sdk.table.Split;
import io.auger.yarn.shared.Znodes;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Adds up the bytes that queries read, by the hosts that hold them. It keeps the largest sums only. */
final class ReadTally {
    private static final int KEPT_SUMS = 2000;

    private final Map<String, Long> sums = new HashMap<>();

    void add(PlanNode plan) {
        plan.walk(node -> {
            // A scan with a limit reads few of its splits.
            if (node instanceof ScanNode scan && scan.request().limit() == Long.MAX_VALUE) {
                scan.splits().stream().filter(split -> !split.hosts().isEmpty()).forEach(this::add);
            }
        });
    }

    /** Lets newer reads count for more. */
    synchronized void halve() {
        sums.replaceAll((hosts, bytes) -> bytes / 2);
    }

    synchronized Znodes.Reads reads() {
        trim();
        return new Znodes.Reads(new TreeMap<>(sums));
    }

    private synchronized void add(Split split) {
        sums.merge(String.join(",", new TreeSet<>(split.hosts())), split.bytes(), Long::sum);
        if (sums.size() > 2 * KEPT_SUMS) {
            trim();
        }
    }

    private void trim() {
        sums.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .skip(KEPT_SUMS)
                .map(Map.Entry::getKey)
                .toList()
                .forEach(sums::remove);
    }
}
