/** What a file says about itself: its schema, its row groups and their statistics. */
@NullMarked
package io.auger.plugin.parquet.footer;

import org.jspecify.annotations.NullMarked;
