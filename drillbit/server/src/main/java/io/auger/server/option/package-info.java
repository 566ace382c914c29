/** The options that ALTER SESSION and ALTER SYSTEM set. */
@NullMarked
package io.auger.server.option;

import org.jspecify.annotations.NullMarked;
