/** Moves rows between the Drillbits of a query. A sender may be only so many bytes ahead of each receiver. */
@NullMarked
package io.auger.exec.exchange;

import org.jspecify.annotations.NullMarked;
