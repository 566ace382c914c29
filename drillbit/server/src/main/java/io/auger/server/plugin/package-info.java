/** Loads plugins, each in a class loader of its own, and keeps the configured ones. */
@NullMarked
package io.auger.server.plugin;

import org.jspecify.annotations.NullMarked;
