/** Builds well-typed expressions: picks overloads, converts operands and folds constants. */
@NullMarked
package io.auger.planner.typing;

import org.jspecify.annotations.NullMarked;
