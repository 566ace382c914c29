/** HDFS and Hadoop's other file systems as stores. Nothing here loads until a connection names one. */
@NullMarked
package io.auger.plugin.file.hadoop;

import org.jspecify.annotations.NullMarked;
