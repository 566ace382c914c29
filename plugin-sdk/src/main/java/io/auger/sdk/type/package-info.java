/** SQL types, and how the types of disagreeing data widen. */
@NullMarked
package io.auger.sdk.type;

import org.jspecify.annotations.NullMarked;
