/** Runs plans. Executor is the way in; the packages below it are named for what they do to rows. */
@NullMarked
package io.auger.exec;

import org.jspecify.annotations.NullMarked;
