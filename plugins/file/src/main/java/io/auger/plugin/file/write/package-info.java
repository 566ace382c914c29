/** Making, adding to and dropping tables, each so that a reader sees all of it or none. */
@NullMarked
package io.auger.plugin.file.write;

import org.jspecify.annotations.NullMarked;
