/** The way in for clients: a Drillbit opens sessions, and a session starts queries. */
@NullMarked
package io.auger.server;

import org.jspecify.annotations.NullMarked;
