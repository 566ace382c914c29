/** Helpers for decimals and text. */
@NullMarked
package org.apache.drill.exec.util;

import org.jspecify.annotations.NullMarked;
