/** The one memory pool, and the buffers in which operators keep rows. */
@NullMarked
package io.auger.exec.memory;

import org.jspecify.annotations.NullMarked;
