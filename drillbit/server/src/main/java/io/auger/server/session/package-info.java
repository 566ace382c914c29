/** What a statement can see and change: the server's services and one session's settings. */
@NullMarked
package io.auger.server.session;

import org.jspecify.annotations.NullMarked;
