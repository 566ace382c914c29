/** The Drillbits that share a query, and what they tell each other. How messages travel is not known here. */
@NullMarked
package io.auger.exec.peer;

import org.jspecify.annotations.NullMarked;
