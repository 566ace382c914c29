/** The ORC format, read through Apache ORC's vectorized reader. */
@NullMarked
package io.auger.plugin.orc;

import org.jspecify.annotations.NullMarked;
