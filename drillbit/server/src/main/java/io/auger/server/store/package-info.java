/** Where configuration that changes at run time is kept. */
@NullMarked
package io.auger.server.store;

import org.jspecify.annotations.NullMarked;
