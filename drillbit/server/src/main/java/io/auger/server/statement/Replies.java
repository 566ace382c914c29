package io.auger.server.statement;

import io.auger.sdk.AugerException;
import io.auger.server.catalog.Names;
import io.auger.server.foreman.Result;

/** What statements say when they change nothing. */
final class Replies {
    private Replies() {}

    /** An error, unless IF EXISTS or IF NOT EXISTS foresaw it. */
    static Result refusal(String message, boolean isForeseen) {
        if (!isForeseen) {
            throw new AugerException(message);
        }
        return Result.summary(false, message);
    }

    static Result taken(Names.Schema schema, String name, boolean isForeseen) {
        return refusal(takenMessage(schema, name), isForeseen);
    }

    static String takenMessage(Names.Schema schema, String name) {
        return "A table or view with given name [" + name + "] already exists in schema [" + schema + "]";
    }
}
