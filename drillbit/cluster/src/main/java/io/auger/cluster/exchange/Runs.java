package io.auger.cluster.exchange;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** The runs that this Drillbit leads or has open streams for. */
final class Runs {
    private static final class Held {
        final Run run;
        int holders;

        Held(Run run) {
            this.run = run;
        }
    }

    private final Map<String, Held> byId = new HashMap<>();

    /** The run of an id, which is kept until each such call is matched by a release. */
    synchronized Run hold(String id, Supplier<Run> ifNew) {
        Held held = byId.computeIfAbsent(id, key -> new Held(ifNew.get()));
        held.holders++;
        return held.run;
    }

    synchronized void release(String id) {
        if (--requireNonNull(byId.get(id)).holders == 0) {
            byId.remove(id);
        }
    }

    synchronized int count() {
        return byId.size();
    }
}
