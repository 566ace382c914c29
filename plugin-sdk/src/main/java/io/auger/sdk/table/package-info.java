/** Storage plugins, their tables, and how the engine reads them. */
@NullMarked
package io.auger.sdk.table;

import org.jspecify.annotations.NullMarked;
