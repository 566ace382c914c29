/** The SerDes that keep a row in a line of text. */
@NullMarked
package io.auger.plugin.hive.text;

import org.jspecify.annotations.NullMarked;
