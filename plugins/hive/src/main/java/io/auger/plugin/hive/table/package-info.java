/** Planning: from a table's partitions to splits. */
@NullMarked
package io.auger.plugin.hive.table;

import org.jspecify.annotations.NullMarked;
