/** The files of other plugins' tables, such as Hive's. */
@NullMarked
package io.auger.plugin.file.service;

import org.jspecify.annotations.NullMarked;
