/** Programs that measure speed, and print what they find. */
@NullMarked
package io.auger.benchmarks;

import org.jspecify.annotations.NullMarked;
