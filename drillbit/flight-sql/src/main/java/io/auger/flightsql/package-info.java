/** The Flight SQL server on the user port, for Auger's driver and for stock Arrow clients. */
@NullMarked
package io.auger.flightsql;

import org.jspecify.annotations.NullMarked;
