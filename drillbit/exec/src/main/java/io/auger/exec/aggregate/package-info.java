/** Grouping: a partial phase within each thread, then a final one for each hash partition. */
@NullMarked
package io.auger.exec.aggregate;

import org.jspecify.annotations.NullMarked;
