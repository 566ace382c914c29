package io.auger.sdk.file;

import java.io.IOException;
import java.io.InputStream;

/** A file as a listing saw it. Many threads may open it at once. */
public interface DataFile {
    /** The full path with no scheme, as messages show it. */
    String path();

    /** The bytes that it takes in storage. */
    long length();

    /** When it last changed, in nanoseconds since 1970. */
    long modified();

    /** Whether {@link #openStream} differs from the stored bytes, which {@link #open} gives. */
    boolean isCompressed();

    FileInput open() throws IOException;

    /** The content from its start, with any compression removed. It is not buffered: read it in large pieces. */
    InputStream openStream() throws IOException;
}
