/** What running and finished queries did. */
@NullMarked
package io.auger.web.profile;

import org.jspecify.annotations.NullMarked;
