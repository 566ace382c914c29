/** Generates and compiles the loops that call functions. */
@NullMarked
package io.auger.exec.kernel;

import org.jspecify.annotations.NullMarked;
