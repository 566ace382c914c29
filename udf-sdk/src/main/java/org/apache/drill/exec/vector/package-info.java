/** The elements of array arguments. */
@NullMarked
package org.apache.drill.exec.vector;

import org.jspecify.annotations.NullMarked;
