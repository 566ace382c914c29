package io.auger.plugin.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.file.TextWindow;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * How a file's records start, so that a reader can find one from any position.
 *
 * @param indent the blanks between the start of a line and a record's brace
 */
record Framing(String indent, boolean isInArray) implements Serializable {
    /** The bytes up to and including the brace. */
    byte[] mark() {
        return ("\n" + indent + "{").getBytes(UTF_8);
    }

    /** The framing of the record that starts here, or null if it does not start a line. */
    static @Nullable Framing at(byte[] json, int brace, boolean isInArray) {
        int start = brace;
        while (start > 0 && (json[start - 1] == ' ' || json[start - 1] == '\t')) {
            start--;
        }
        boolean startsLine = start > 0 && json[start - 1] == '\n' && brace - start < TextWindow.PADDING;
        return startsLine ? new Framing(new String(json, start, brace - start, UTF_8), isInArray) : null;
    }
}
