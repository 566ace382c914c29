/** The exceptions that Drill-style functions throw. */
@NullMarked
package org.apache.drill.common.exceptions;

import org.jspecify.annotations.NullMarked;
