/** Rewrites of a plan that keep its answer. Each is one recursive pass, and they run in a fixed order. */
@NullMarked
package io.auger.planner.optimize;

import org.jspecify.annotations.NullMarked;
