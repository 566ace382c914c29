/** Small helpers on batches and row numbers that operators share. */
@NullMarked
package io.auger.exec.rows;

import org.jspecify.annotations.NullMarked;
