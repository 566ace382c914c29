package io.auger.yarn.core;

import com.google.common.primitives.Ints;

/**
 * A Drillbit that ended unasked. A host's second strike puts it on the blacklist, and each further one doubles the term.
 *
 * @param strikes its host's, with this one; 0 if the host is not to blame, as for a preemption
 * @param term for how many milliseconds it counts against the host
 */
public record Fault(String group, String host, long time, int strikes, long term) {
    private static final int MAX_DOUBLINGS = 5;

    /** For how many terms a blacklisted host's strikes are remembered. */
    private static final int PROBATION = 24;

    static Fault of(Bit bit, long now, int strikes, Patience patience) {
        return new Fault(
                bit.group(),
                bit.host(),
                now,
                strikes,
                patience.blacklist() << Ints.constrainToRange(strikes - 2, 0, MAX_DOUBLINGS));
    }

    public boolean blamesHost() {
        return strikes > 0;
    }

    boolean blacklistsHost() {
        return strikes > 1;
    }

    boolean barsHost(long now) {
        return blacklistsHost() && now - time < term;
    }

    boolean isForgotten(long now) {
        return now - time >= (blacklistsHost() ? PROBATION : 1) * term;
    }
}
