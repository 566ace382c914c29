/** Sees a query through: plans it, runs it, and starts again if the data belies the plan. */
@NullMarked
package io.auger.server.foreman;

import org.jspecify.annotations.NullMarked;
