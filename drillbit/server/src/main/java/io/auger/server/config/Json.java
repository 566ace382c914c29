package io.auger.server.config;

import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes maps, lists and scalars as JSON. */
public final class Json {
    private Json() {}

    public static String compact(Object value) {
        return write(JSON.std, value);
    }

    public static String indented(Object value) {
        return write(JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT), value);
    }

    private static String write(JSON json, Object value) {
        try {
            return json.with(JSON.Feature.WRITE_NULL_PROPERTIES).asString(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
