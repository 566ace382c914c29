/** What the planner needs from a session, and what it knows about the tables of one query. */
@NullMarked
package io.auger.planner.catalog;

import org.jspecify.annotations.NullMarked;
