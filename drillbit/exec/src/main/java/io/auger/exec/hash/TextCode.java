package io.auger.exec.hash;

import io.auger.sdk.column.BytesColumn;

/** A few bytes of a text as a long. Where two texts' codes differ, they order as the texts do. */
public final class TextCode {
    public static final int BYTES = 7;

    private TextCode() {}

    /** Seven bytes, then how many are left: 8 for more than seven. */
    public static long of(BytesColumn column, int row, int offset) {
        int left = column.lengths()[row] - offset;
        long head = Hashing.head(column.data(), column.starts()[row] + offset, Math.min(left, BYTES));
        return (Long.reverseBytes(head) | Math.min(left, BYTES + 1)) ^ Long.MIN_VALUE;
    }
}
