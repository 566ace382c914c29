/** The errors that plugins, functions and the engine share. */
@NullMarked
package io.auger.sdk;

import org.jspecify.annotations.NullMarked;
