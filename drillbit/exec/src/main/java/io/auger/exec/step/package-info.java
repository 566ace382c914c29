/** The steps that need nothing beyond the batch at hand. */
@NullMarked
package io.auger.exec.step;

import org.jspecify.annotations.NullMarked;
