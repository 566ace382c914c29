/** The functions that plans may call, read from annotated methods. */
@NullMarked
package io.auger.plan.function;

import org.jspecify.annotations.NullMarked;
