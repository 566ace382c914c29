/** Bytes as pages hold them: little-endian numbers, compression, and reused buffers. */
@NullMarked
package io.auger.plugin.parquet.bytes;

import org.jspecify.annotations.NullMarked;
