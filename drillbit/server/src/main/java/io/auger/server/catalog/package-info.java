/** Resolves the names in SQL to schemas, tables and views. */
@NullMarked
package io.auger.server.catalog;

import org.jspecify.annotations.NullMarked;
