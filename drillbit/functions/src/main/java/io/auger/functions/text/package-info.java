/** Functions of text, which work on its UTF-8 bytes and count in code points. */
@NullMarked
package io.auger.functions.text;

import org.jspecify.annotations.NullMarked;
