/** Typed expressions over the symbols that plan nodes produce. */
@NullMarked
package io.auger.plan.expression;

import org.jspecify.annotations.NullMarked;
