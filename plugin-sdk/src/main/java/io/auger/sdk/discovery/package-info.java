/** Finds the types of data that declares none, from the values that a plugin hands over. */
@NullMarked
package io.auger.sdk.discovery;

import org.jspecify.annotations.NullMarked;
