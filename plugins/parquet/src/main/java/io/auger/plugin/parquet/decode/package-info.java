/** Parquet's encodings, decoded in bulk into columns of primitive arrays. */
@NullMarked
package io.auger.plugin.parquet.decode;

import org.jspecify.annotations.NullMarked;
