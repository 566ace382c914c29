/** Helpers for text and bytes in holders. */
@NullMarked
package org.apache.drill.exec.expr.fn.impl;

import org.jspecify.annotations.NullMarked;
