/**
 * The one converter between batches and Arrow's IPC format, for exchanges, clients and spill files. It works on the
 * heap, so it needs no allocator and no JVM flag.
 */
@NullMarked
package io.auger.arrow;

import org.jspecify.annotations.NullMarked;
