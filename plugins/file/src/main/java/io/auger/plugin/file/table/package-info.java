/** A file, directory or glob as a table, with the columns that its paths give. */
@NullMarked
package io.auger.plugin.file.table;

import org.jspecify.annotations.NullMarked;
