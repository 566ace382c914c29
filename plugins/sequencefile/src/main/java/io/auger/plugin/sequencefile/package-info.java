/** Hadoop's SequenceFile format, as pairs of bytes. */
@NullMarked
package io.auger.plugin.sequencefile;

import org.jspecify.annotations.NullMarked;
