/** Hashing of values, and the flat tables that group them. */
@NullMarked
package io.auger.exec.hash;

import org.jspecify.annotations.NullMarked;
