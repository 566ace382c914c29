/** The ways in which people spell numbers and dates in cells, and which of them a column's cells allow. */
@NullMarked
package io.auger.plugin.text.spelling;

import org.jspecify.annotations.NullMarked;
