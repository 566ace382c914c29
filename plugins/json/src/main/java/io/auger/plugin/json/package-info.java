/** The JSON format. One parser hands each value to the slot of its path, which skips it, notes its type or appends it to a column. */
@NullMarked
package io.auger.plugin.json;

import org.jspecify.annotations.NullMarked;
