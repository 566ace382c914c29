/** Reads SQL text: statements into plain records, and their queries into Calcite's trees. */
@NullMarked
package io.auger.planner.parse;

import org.jspecify.annotations.NullMarked;
