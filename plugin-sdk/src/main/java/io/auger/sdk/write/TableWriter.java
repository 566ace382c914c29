package io.auger.sdk.write;

import io.auger.sdk.file.BatchWriter;
import java.io.Closeable;

/** Takes some of a write's rows, on one thread at a time. It is closed whether or not it finished. */
public interface TableWriter extends BatchWriter, Closeable {}
