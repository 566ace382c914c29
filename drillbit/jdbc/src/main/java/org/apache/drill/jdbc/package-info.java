/** The driver, under the name that Drill's users have in their settings. */
@NullMarked
package org.apache.drill.jdbc;

import org.jspecify.annotations.NullMarked;
