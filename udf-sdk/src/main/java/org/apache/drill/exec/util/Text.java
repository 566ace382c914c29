package org.apache.drill.exec.util;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Text from a reader. */
public record Text(String text) {
    public byte[] getBytes() {
        return text.getBytes(UTF_8);
    }

    public int getLength() {
        return getBytes().length;
    }

    @Override
    public String toString() {
        return text;
    }
}
