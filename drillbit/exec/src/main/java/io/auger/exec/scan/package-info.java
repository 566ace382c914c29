/** Reads tables through their plugins, and filters as early as it can. */
@NullMarked
package io.auger.exec.scan;

import org.jspecify.annotations.NullMarked;
