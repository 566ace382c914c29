/** The memory that queries share. Rows that only wait are chunks, which go to disk when room is needed. */
@NullMarked
package io.auger.exec.memory;

import org.jspecify.annotations.NullMarked;
