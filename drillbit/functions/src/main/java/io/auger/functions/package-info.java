/** The built-in functions, a package for each family. They use the same API as a user's functions. */
@NullMarked
package io.auger.functions;

import org.jspecify.annotations.NullMarked;
