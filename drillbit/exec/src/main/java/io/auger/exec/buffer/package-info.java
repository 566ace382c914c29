/** Sinks that hold rows between pipelines, and for the client. */
@NullMarked
package io.auger.exec.buffer;

import org.jspecify.annotations.NullMarked;
