/** Sessions on Drillbits in other processes. An embedded connection loads none of this. */
@NullMarked
package io.auger.jdbc.remote;

import org.jspecify.annotations.NullMarked;
