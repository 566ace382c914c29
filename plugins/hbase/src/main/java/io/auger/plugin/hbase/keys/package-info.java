/** Finds the row keys that can pass a query's filters. It may find more, and never fewer. */
@NullMarked
package io.auger.plugin.hbase.keys;

import org.jspecify.annotations.NullMarked;
