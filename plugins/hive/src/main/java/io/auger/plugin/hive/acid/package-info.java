/** Transactional tables: which files and rows are committed. */
@NullMarked
package io.auger.plugin.hive.acid;

import org.jspecify.annotations.NullMarked;
