/** Sorting on normalized keys, and top-N. */
@NullMarked
package io.auger.exec.sort;

import org.jspecify.annotations.NullMarked;
