package io.auger.planner.distribute;

import java.util.function.Predicate;

/**
 * What steers distribution.
 *
 * @param threadsHere how many threads the query would have if it stayed on the foreman
 * @param isShared whether every Drillbit reaches the same data through the plugin of a name
 * @param sliceTarget the fewest rows that are worth spreading; 1 spreads everything
 * @param broadcastThreshold the most rows to copy to every Drillbit where partitioning would do too
 */
public record ClusterSettings(
        int drillbits, int threadsHere, Predicate<String> isShared, long sliceTarget, long broadcastThreshold) {}
