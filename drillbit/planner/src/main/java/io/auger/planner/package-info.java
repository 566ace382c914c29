/** SQL text to a plan that can run. QueryPlanner lists the steps; each package below it is one of them. */
@NullMarked
package io.auger.planner;

import org.jspecify.annotations.NullMarked;
