/** The SQL shell: sqlline with Drill's defaults, exit statuses that scripts can trust, and a progress line. */
@NullMarked
package io.auger.shell;

import org.jspecify.annotations.NullMarked;
