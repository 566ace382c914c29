/** Finds a jar's functions, and wraps each of Drill's style in a plain method, which kernels call like any other. */
@NullMarked
package io.auger.server.udf;

import org.jspecify.annotations.NullMarked;
