/** The operators of a plan. The planner rewrites trees of them, and the executor runs the last one. */
@NullMarked
package io.auger.plan.node;

import org.jspecify.annotations.NullMarked;
