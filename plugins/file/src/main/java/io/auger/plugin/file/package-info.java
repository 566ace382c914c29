/** The storage plugin of type {@code file}, which joins this module's parts behind the SDK's interfaces. */
@NullMarked
package io.auger.plugin.file;

import org.jspecify.annotations.NullMarked;
