package io.auger.plugin.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.text.Utf8;

/** The bytes at a position of the window are not JSON. It may be only that the window ends there. */
final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    final int position;
    final String problem;

    Malformed(int position, String problem) {
        super(problem, null, false, false);
        this.position = position;
        this.problem = problem;
    }

    static Malformed expected(String wanted, byte[] json, int at) {
        int first = json[at];
        int length = first >= 0 ? 1 : Utf8.sequenceLength(json, at, json.length);
        if (length == 0) {
            return notUtf8(at);
        }
        String found = first >= 0 && first < ' '
                ? "the control character " + first
                : "'" + new String(json, at, length, UTF_8) + "'";
        return new Malformed(at, "expected " + wanted + ", but found " + found);
    }

    static Malformed notUtf8(int at) {
        return new Malformed(at, "these bytes are not UTF-8. Save the file as UTF-8");
    }
}
