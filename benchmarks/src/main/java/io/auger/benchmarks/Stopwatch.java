package io.auger.benchmarks;

import java.util.concurrent.Callable;

/** Times work. */
final class Stopwatch {
    private Stopwatch() {}

    /** The seconds of the fastest of some runs, to the millisecond. */
    static double best(int runs, Callable<?> work) throws Exception {
        long best = Long.MAX_VALUE;
        for (int run = 0; run < runs; run++) {
            long began = System.nanoTime();
            work.call();
            best = Math.min(best, System.nanoTime() - began);
        }
        return Math.round(best / 1e6) / 1e3;
    }
}
