package org.apache.drill.exec.expr.fn.impl;

import io.netty.buffer.DrillBuf;
import java.util.Arrays;

/** Compares ranges of buffers as unsigned bytes. */
public final class ByteFunctionHelpers {
    private ByteFunctionHelpers() {}

    /** -1, 0 or 1. */
    public static int compare(DrillBuf left, int leftStart, int leftEnd, DrillBuf right, int rightStart, int rightEnd) {
        return Integer.signum(
                Arrays.compareUnsigned(left.array(), leftStart, leftEnd, right.array(), rightStart, rightEnd));
    }

    /** 1 if they are equal, and otherwise 0. */
    public static int equal(DrillBuf left, int leftStart, int leftEnd, DrillBuf right, int rightStart, int rightEnd) {
        return compare(left, leftStart, leftEnd, right, rightStart, rightEnd) == 0 ? 1 : 0;
    }
}
