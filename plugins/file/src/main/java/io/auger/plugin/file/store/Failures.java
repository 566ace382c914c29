package io.auger.plugin.file.store;

import io.auger.sdk.AugerException;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Turns what a store or a codec throws into a message that names the file. */
public final class Failures {
    private Failures() {}

    public static AugerException reading(String path, IOException cause) {
        return new AugerException("Cannot read " + path + ": " + reason(cause), cause);
    }

    public static AugerException writing(String path, IOException cause) {
        return new AugerException("Cannot write " + path + ": " + reason(cause), cause);
    }

    private static String reason(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (e instanceof CharacterCodingException) {
            return "it is not valid UTF-8";
        }
        String reason = e instanceof FileSystemException failure ? failure.getReason() : e.getMessage();
        if (reason != null) {
            // What a Hadoop server throws comes with its stack trace.
            return reason.split("\n\\s+at ", 2)[0];
        }
        return e instanceof EOFException ? "it ends too early" : e.getClass().getSimpleName();
    }
}
