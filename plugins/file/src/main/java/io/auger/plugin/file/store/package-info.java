/** The places that hold files, and the ways of finding and unpacking files in them. */
@NullMarked
package io.auger.plugin.file.store;

import org.jspecify.annotations.NullMarked;
