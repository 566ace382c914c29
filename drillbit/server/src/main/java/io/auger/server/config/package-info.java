/** The settings that a Drillbit starts with, and the files of its configuration directory. */
@NullMarked
package io.auger.server.config;

import org.jspecify.annotations.NullMarked;
