package io.auger.functions.cast;

import io.auger.functions.Compiled;
import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.udf.Bytes;
import io.auger.udf.Call;
import io.auger.udf.Prepared;
import io.auger.udf.Scalar;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.ParsePosition;
import java.util.Locale;

/** Numbers to and from text, by the patterns of Java's DecimalFormat. */
public final class NumberPatterns {
    private NumberPatterns() {}

    /** The pattern in the second argument. */
    public static final class Format extends Compiled<DecimalFormat> {
        public Format(Call call) {
            super(call, 1);
        }

        @Override
        protected DecimalFormat compile(String pattern) {
            try {
                return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US));
            } catch (IllegalArgumentException e) {
                throw new AugerException(
                        "'" + pattern + "' is not a number pattern such as '#,##0.00'. " + e.getMessage());
            }
        }
    }

    @Scalar("to_char")
    public static String fromDouble(@Prepared Format format, double number, Bytes pattern) {
        return format.of(pattern).format(number);
    }

    @Scalar("to_char")
    public static String fromDecimal(@Prepared Format format, BigDecimal number, Bytes pattern) {
        return format.of(pattern).format(number);
    }

    @Scalar(value = "to_number", doc = "Reads a number by a Java DecimalFormat pattern.")
    public static double toNumber(@Prepared Format format, Bytes text, Bytes pattern) {
        String written = text.toString().strip();
        ParsePosition position = new ParsePosition(0);
        Number number = format.of(pattern).parse(written, position);
        if (number == null || position.getIndex() < written.length()) {
            throw new AugerException(Quoted.text(text) + " is not a number of the pattern " + Quoted.text(pattern));
        }
        return number.doubleValue();
    }
}
