/** Carries a query's plan, rows and messages between Drillbits, on Flight streams. */
@NullMarked
package io.auger.cluster.exchange;

import org.jspecify.annotations.NullMarked;
