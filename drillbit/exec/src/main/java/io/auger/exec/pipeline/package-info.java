/** Pipelines, which move batches from a source through operators to a sink, and the threads that drive them. */
@NullMarked
package io.auger.exec.pipeline;

import org.jspecify.annotations.NullMarked;
