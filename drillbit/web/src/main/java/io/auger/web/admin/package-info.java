/** The routes that show and change a Drillbit: storage, options, members, metrics and logs. */
@NullMarked
package io.auger.web.admin;

import org.jspecify.annotations.NullMarked;
