/** Carries out each kind of statement. */
@NullMarked
package io.auger.server.statement;

import org.jspecify.annotations.NullMarked;
