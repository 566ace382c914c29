/** Turning columns of one type into columns of another. */
@NullMarked
package io.auger.sdk.convert;

import org.jspecify.annotations.NullMarked;
