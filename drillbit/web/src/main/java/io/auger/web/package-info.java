/** The web port: Drill's REST API, and the console that uses it. */
@NullMarked
package io.auger.web;

import org.jspecify.annotations.NullMarked;
