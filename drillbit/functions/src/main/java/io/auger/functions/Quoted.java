package io.auger.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.udf.Bytes;
import java.util.HexFormat;

/** Values as error messages show them. */
public final class Quoted {
    private static final int MAX_BYTES = 100;

    private Quoted() {}

    public static String bytes(Bytes bytes) {
        return "0x"
                + HexFormat.of()
                        .formatHex(
                                bytes.array(), bytes.start(), bytes.start() + Math.min(bytes.length(), MAX_BYTES / 2))
                + (bytes.length() > MAX_BYTES / 2 ? "..." : "");
    }

    public static String text(Bytes text) {
        String start = new String(text.array(), text.start(), Math.min(text.length(), MAX_BYTES), UTF_8);
        return "'" + start + (text.length() > MAX_BYTES ? "...'" : "'");
    }
}
