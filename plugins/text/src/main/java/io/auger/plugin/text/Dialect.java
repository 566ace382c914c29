package io.auger.plugin.text;

import java.io.Serializable;

/**
 * How a file sets its cells and rows apart.
 *
 * @param lineEnd {@code \n}, which takes in {@code \r\n}; {@code \r}, which takes in both; or any other text
 * @param quote an ASCII character, or {@link #NONE}, as are the escape and the comment character
 * @param isPadded whether a space follows each separator
 */
record Dialect(String separator, String lineEnd, int quote, int escape, int comment, boolean isPadded)
        implements Serializable {
    /** A character that no byte equals. */
    static final int NONE = 256;

    Dialect withSeparator(String other) {
        return new Dialect(other, lineEnd, quote, escape, comment, isPadded);
    }

    Dialect withLineEnd(String other) {
        return new Dialect(separator, other, quote, escape, comment, isPadded);
    }

    Dialect withEscape(int other) {
        return new Dialect(separator, lineEnd, quote, other, comment, isPadded);
    }

    Dialect padded() {
        return new Dialect(separator, lineEnd, quote, escape, comment, true);
    }

    boolean hasUsualLineEnds() {
        return lineEnd.equals("\n") || lineEnd.equals("\r");
    }
}
