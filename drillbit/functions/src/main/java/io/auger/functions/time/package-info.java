/** Dates, times and intervals. */
@NullMarked
package io.auger.functions.time;

import org.jspecify.annotations.NullMarked;
