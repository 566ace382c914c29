/** Result sets over a query's batches. */
@NullMarked
package io.auger.jdbc.results;

import org.jspecify.annotations.NullMarked;
