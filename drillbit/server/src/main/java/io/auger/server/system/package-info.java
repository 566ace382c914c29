/** The tables that describe the server and its catalog: sys and INFORMATION_SCHEMA. */
@NullMarked
package io.auger.server.system;

import org.jspecify.annotations.NullMarked;
