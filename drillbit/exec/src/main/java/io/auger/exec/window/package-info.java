/** Window functions, computed over each hash partition once it is sorted. */
@NullMarked
package io.auger.exec.window;

import org.jspecify.annotations.NullMarked;
