/** Reading a row group: its pages, their levels, and nested values put back together. */
@NullMarked
package io.auger.plugin.parquet.read;

import org.jspecify.annotations.NullMarked;
