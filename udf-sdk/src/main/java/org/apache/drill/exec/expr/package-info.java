/** The interfaces of functions that are written in Drill's style. */
@NullMarked
package org.apache.drill.exec.expr;

import org.jspecify.annotations.NullMarked;
