/** Hive's types, and their values as text and as Java objects. */
@NullMarked
package io.auger.plugin.hive.type;

import org.jspecify.annotations.NullMarked;
