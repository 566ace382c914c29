/** Runs SQL against a function in a unit test. */
@NullMarked
package io.auger.udf.testkit;

import org.jspecify.annotations.NullMarked;
