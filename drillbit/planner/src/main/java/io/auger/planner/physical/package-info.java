/** The last steps to a plan that can run: scans with their splits, two-phase aggregates, and run-time filters. */
@NullMarked
package io.auger.planner.physical;

import org.jspecify.annotations.NullMarked;
