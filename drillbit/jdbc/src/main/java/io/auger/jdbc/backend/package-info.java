/** What the driver needs from a server, wherever that runs. */
@NullMarked
package io.auger.jdbc.backend;

import org.jspecify.annotations.NullMarked;
