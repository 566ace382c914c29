/** The master's helper inside each Drillbit. */
@NullMarked
package io.auger.yarn.agent;

import org.jspecify.annotations.NullMarked;
