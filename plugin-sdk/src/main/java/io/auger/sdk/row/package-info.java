/** The short way to write a plugin: hand over one row at a time, as plain Java values. */
@NullMarked
package io.auger.sdk.row;

import org.jspecify.annotations.NullMarked;
