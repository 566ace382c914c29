/** Values to and from text, for readers, writers, CAST and clients alike. */
@NullMarked
package io.auger.sdk.text;

import org.jspecify.annotations.NullMarked;
