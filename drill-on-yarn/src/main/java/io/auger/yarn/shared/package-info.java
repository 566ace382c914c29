/** What the client, the master and the Drillbits have in common: settings, znodes, and how a container is launched. */
@NullMarked
package io.auger.yarn.shared;

import org.jspecify.annotations.NullMarked;
