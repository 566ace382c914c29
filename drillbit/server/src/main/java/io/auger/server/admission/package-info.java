/** Decides who may use a Drillbit, for every port that clients reach. */
@NullMarked
package io.auger.server.admission;

import org.jspecify.annotations.NullMarked;
