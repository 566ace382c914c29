/** Turns subqueries, correlated or not, into joins. */
@NullMarked
package io.auger.planner.subquery;

import org.jspecify.annotations.NullMarked;
