/** Writing a file: its schema, rows taken apart into leaves, pages, and the footer. */
@NullMarked
package io.auger.plugin.parquet.write;

import org.jspecify.annotations.NullMarked;
