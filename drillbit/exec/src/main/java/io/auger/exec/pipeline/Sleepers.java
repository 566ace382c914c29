package io.auger.exec.pipeline;

import java.util.HashSet;
import java.util.Set;

/** The tasks that wait for some state to change. The state's lock guards it. */
public final class Sleepers {
    private final Set<Runnable> wakers = new HashSet<>();

    /** Returns {@code isReady}, and if that is false arranges for the task to be woken. */
    public boolean unless(boolean isReady, Runnable wake) {
        if (!isReady) {
            wakers.add(wake);
        }
        return isReady;
    }

    public void wakeAll() {
        wakers.forEach(Runnable::run);
        wakers.clear();
    }
}
