/** Routes, and the checks that every request passes before it reaches one. */
@NullMarked
package io.auger.web.http;

import org.jspecify.annotations.NullMarked;
