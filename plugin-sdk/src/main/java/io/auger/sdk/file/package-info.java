/** File formats, and the files that they read, wherever those are stored. */
@NullMarked
package io.auger.sdk.file;

import org.jspecify.annotations.NullMarked;
