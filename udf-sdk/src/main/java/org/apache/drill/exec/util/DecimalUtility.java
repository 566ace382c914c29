package org.apache.drill.exec.util;

import io.netty.buffer.DrillBuf;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads decimals from holders. */
public final class DecimalUtility {
    private DecimalUtility() {}

    public static BigDecimal getBigDecimalFromDrillBuf(DrillBuf buffer, int start, int length, int scale) {
        return new BigDecimal(length == 0 ? BigInteger.ZERO : new BigInteger(buffer.array(), start, length), scale);
    }
}
