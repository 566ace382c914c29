/** Aggregate functions. All can merge, so all can run in two phases. */
@NullMarked
package io.auger.functions.aggregate;

import org.jspecify.annotations.NullMarked;
