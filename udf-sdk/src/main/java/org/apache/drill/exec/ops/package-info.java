/** What a function may have injected, apart from a buffer. */
@NullMarked
package org.apache.drill.exec.ops;

import org.jspecify.annotations.NullMarked;
