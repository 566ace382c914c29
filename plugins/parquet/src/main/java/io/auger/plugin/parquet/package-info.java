/** The format of type {@code parquet}, which joins this module's parts behind the SDK's interfaces. */
@NullMarked
package io.auger.plugin.parquet;

import org.jspecify.annotations.NullMarked;
