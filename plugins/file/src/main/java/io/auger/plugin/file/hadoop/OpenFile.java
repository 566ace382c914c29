package io.auger.plugin.file.hadoop;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;

/** A file of a Hadoop file system, which several threads may read by position. */
record OpenFile(FSDataInputStream stream, long length, Origin origin) {
    interface Origin {
        /** How many of these bytes, which were just read, came from another host. */
        long remoteBytes(long position, int count) throws IOException;
    }
}
