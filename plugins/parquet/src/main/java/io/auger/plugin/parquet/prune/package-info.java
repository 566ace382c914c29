/** Deciding from statistics which row groups and pages cannot hold a wanted row. */
@NullMarked
package io.auger.plugin.parquet.prune;

import org.jspecify.annotations.NullMarked;
