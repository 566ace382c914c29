/** Answers to Flight SQL's metadata commands, in the schemas that the protocol dictates. */
@NullMarked
package io.auger.flightsql.metadata;

import org.jspecify.annotations.NullMarked;
