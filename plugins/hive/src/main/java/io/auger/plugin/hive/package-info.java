/** Tables of a Hive metastore, whose files are read where they lie. */
@NullMarked
package io.auger.plugin.hive;

import org.jspecify.annotations.NullMarked;
