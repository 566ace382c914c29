/** The commands of {@code drill-on-yarn.sh}. */
@NullMarked
package io.auger.yarn.client;

import org.jspecify.annotations.NullMarked;
