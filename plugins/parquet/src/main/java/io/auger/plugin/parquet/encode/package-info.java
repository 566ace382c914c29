/** A row group's values as they wait to be written, and their encodings. */
@NullMarked
package io.auger.plugin.parquet.encode;

import org.jspecify.annotations.NullMarked;
