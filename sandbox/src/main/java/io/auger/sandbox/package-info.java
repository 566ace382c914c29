/** Real servers on loopback, for trying Auger without a cluster and for the integration tests. */
@NullMarked
package io.auger.sandbox;

import org.jspecify.annotations.NullMarked;
