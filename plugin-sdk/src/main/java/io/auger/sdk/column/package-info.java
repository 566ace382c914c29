/** Columns of primitive arrays, in which all data moves. They are reused from batch to batch. */
@NullMarked
package io.auger.sdk.column;

import org.jspecify.annotations.NullMarked;
