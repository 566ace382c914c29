/** CAST, and the encodings of CONVERT_FROM and CONVERT_TO. */
@NullMarked
package io.auger.functions.cast;

import org.jspecify.annotations.NullMarked;
