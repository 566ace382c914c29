/** What the metastore knows, through the Thrift calls that Hive 3.1 and 4 share. */
@NullMarked
package io.auger.plugin.hive.metastore;

import org.jspecify.annotations.NullMarked;
