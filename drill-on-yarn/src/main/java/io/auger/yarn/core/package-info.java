/** What the master decides, with no clock, thread or server of its own. Times are milliseconds since the epoch. */
@NullMarked
package io.auger.yarn.core;

import org.jspecify.annotations.NullMarked;
