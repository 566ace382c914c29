/** The annotations of functions that are written in Drill's style. */
@NullMarked
package org.apache.drill.exec.expr.annotations;

import org.jspecify.annotations.NullMarked;
