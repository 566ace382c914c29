/** Writes a result of maps and lists. */
@NullMarked
package org.apache.drill.exec.vector.complex.writer;

import org.jspecify.annotations.NullMarked;
