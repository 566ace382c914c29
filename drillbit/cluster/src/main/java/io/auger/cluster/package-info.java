/** A Drillbit as one of many: the daemon, and what it starts. */
@NullMarked
package io.auger.cluster;

import org.jspecify.annotations.NullMarked;
