package org.apache.drill.exec.expr.fn.impl;

import io.auger.sdk.text.Utf8;
import io.netty.buffer.ByteBuf;

/** Counts characters in UTF-8. */
public final class StringFunctionUtil {
    private StringFunctionUtil() {}

    public static int getUTF8CharLength(ByteBuf buffer, int start, int end) {
        int count = 0;
        for (int at = start; at < end; at++) {
            count += Utf8.isContinuation(buffer.getByte(at)) ? 0 : 1;
        }
        return count;
    }

    /** Where the character after the first {@code characters} starts, or {@code end}. */
    public static int getUTF8CharPosition(ByteBuf buffer, int start, int end, int characters) {
        int seen = 0;
        for (int at = start; at < end; at++) {
            if (!Utf8.isContinuation(buffer.getByte(at)) && seen++ == characters) {
                return at;
            }
        }
        return end;
    }
}
