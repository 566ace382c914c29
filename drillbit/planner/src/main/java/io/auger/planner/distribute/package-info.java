/** Adds the exchanges that let several Drillbits share a plan. */
@NullMarked
package io.auger.planner.distribute;

import org.jspecify.annotations.NullMarked;
