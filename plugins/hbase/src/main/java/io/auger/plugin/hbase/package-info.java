/** HBase tables: a row key, and a map of qualifiers for each column family. */
@NullMarked
package io.auger.plugin.hbase;

import org.jspecify.annotations.NullMarked;
