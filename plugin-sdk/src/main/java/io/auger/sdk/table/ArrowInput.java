package io.auger.sdk.table;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Reads Arrow's IPC stream format for a plugin, which so needs no Arrow library, or may bring any version of one. */
public interface ArrowInput {
    String TYPE = "arrow-stream";

    /** The server's. In a test, it needs {@code io.auger:auger-arrow} on the class path. */
    static ArrowInput of(PluginContext context) {
        ArrowInput input = context.service(ArrowInput.class, TYPE);
        if (input == null) {
            throw new AugerException("Reading Arrow needs auger-arrow on the class path");
        }
        return input;
    }

    default String type() {
        return TYPE;
    }

    /** Reads the schema at the start of a stream. */
    List<Field> columns(InputStream stream) throws IOException;

    /** Reads a stream from its start, and closes it. It sees to projection and the limit, and leaves filters to the engine. */
    BatchReader open(InputStream stream, ScanRequest request);
}
