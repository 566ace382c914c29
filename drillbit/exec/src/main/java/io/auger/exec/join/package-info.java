/** The one join: an index on the right input proposes pairs, and a condition decides. */
@NullMarked
package io.auger.exec.join;

import org.jspecify.annotations.NullMarked;
