/** The JDBC driver's connections and statements. */
@NullMarked
package io.auger.jdbc;

import org.jspecify.annotations.NullMarked;
