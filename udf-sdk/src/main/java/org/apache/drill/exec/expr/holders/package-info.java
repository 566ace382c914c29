/** Mutable values, through which a Drill-style function takes arguments and gives its result. */
@NullMarked
package org.apache.drill.exec.expr.holders;

import org.jspecify.annotations.NullMarked;
