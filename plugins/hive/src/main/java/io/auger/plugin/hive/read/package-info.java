/** Reading: from a split of files to the table's columns. */
@NullMarked
package io.auger.plugin.hive.read;

import org.jspecify.annotations.NullMarked;
