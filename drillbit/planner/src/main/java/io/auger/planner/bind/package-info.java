/** Turns a parsed query into a typed plan: resolves names, checks the rules of SQL, and says where they are broken. */
@NullMarked
package io.auger.planner.bind;

import org.jspecify.annotations.NullMarked;
