/** Types under Drill's names. */
@NullMarked
package org.apache.drill.common.types;

import org.jspecify.annotations.NullMarked;
