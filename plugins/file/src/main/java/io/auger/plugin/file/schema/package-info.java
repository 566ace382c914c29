/** Provided schemas: columns and types that a user, or a CREATE TABLE, declared for files. */
@NullMarked
package io.auger.plugin.file.schema;

import org.jspecify.annotations.NullMarked;
