/** What a plugin adds if tables can be made in it, or if its schemas are directories. */
@NullMarked
package io.auger.sdk.write;

import org.jspecify.annotations.NullMarked;
