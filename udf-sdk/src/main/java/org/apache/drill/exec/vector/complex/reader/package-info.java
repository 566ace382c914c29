/** Reads an argument of any type. */
@NullMarked
package org.apache.drill.exec.vector.complex.reader;

import org.jspecify.annotations.NullMarked;
