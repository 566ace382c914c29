/** The format of delimited text: it finds a file's dialect and header, cuts rows into cells, and reads them as Drill's array or as a table. */
@NullMarked
package io.auger.plugin.text;

import org.jspecify.annotations.NullMarked;
