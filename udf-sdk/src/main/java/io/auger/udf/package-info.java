/** Functions as plain methods, which the engine's generated loops call and the JIT inlines. */
@NullMarked
package io.auger.udf;

import org.jspecify.annotations.NullMarked;
