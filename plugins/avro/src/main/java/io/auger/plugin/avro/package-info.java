/** The Avro format: Apache Avro's container reader, with values decoded straight into columns. */
@NullMarked
package io.auger.plugin.avro;

import org.jspecify.annotations.NullMarked;
