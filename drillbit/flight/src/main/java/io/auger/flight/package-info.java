/**
 * Arrow Flight over plain gRPC, as Drillbits and the driver speak it. Batches stay on the heap, so there is no Arrow
 * allocator to size.
 */
@NullMarked
package io.auger.flight;

import org.jspecify.annotations.NullMarked;
