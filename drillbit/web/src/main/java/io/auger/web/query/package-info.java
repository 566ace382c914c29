/** Runs queries, and streams their rows as JSON, CSV or Arrow. */
@NullMarked
package io.auger.web.query;

import org.jspecify.annotations.NullMarked;
