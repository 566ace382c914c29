/** Arithmetic, rounding, and the functions of numbers. */
@NullMarked
package io.auger.functions.math;

import org.jspecify.annotations.NullMarked;
