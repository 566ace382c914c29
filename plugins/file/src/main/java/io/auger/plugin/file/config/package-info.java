/** The plugin's configuration: its workspaces, and the formats that its files have. */
@NullMarked
package io.auger.plugin.file.config;

import org.jspecify.annotations.NullMarked;
