/** Evaluates expressions a batch at a time. An evaluator belongs to one thread, and reuses its result. */
@NullMarked
package io.auger.exec.expression;

import org.jspecify.annotations.NullMarked;
