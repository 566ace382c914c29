/** The options that a function can read. */
@NullMarked
package org.apache.drill.exec.server.options;

import org.jspecify.annotations.NullMarked;
