/** Functions of arrays, maps, structs and JSON values, and of values of any type. */
@NullMarked
package io.auger.functions.nested;

import org.jspecify.annotations.NullMarked;
