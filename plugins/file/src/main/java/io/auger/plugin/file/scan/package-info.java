/** The data columns of a set of files: how their types are found, and how they are read. */
@NullMarked
package io.auger.plugin.file.scan;

import org.jspecify.annotations.NullMarked;
