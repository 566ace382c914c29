/** Any other InputFormat and SerDe, run from the user's jars. */
@NullMarked
package io.auger.plugin.hive.foreign;

import org.jspecify.annotations.NullMarked;
