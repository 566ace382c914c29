/** Drives a plugin as the engine does, for the plugin's own tests. */
@NullMarked
package io.auger.sdk.testkit;

import org.jspecify.annotations.NullMarked;
