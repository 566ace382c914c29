package org.apache.drill.exec.expr.holders;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import io.netty.buffer.DrillBuf;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the engine fills and empties a holder. Functions use only the fields of its subclasses. */
public abstract class ScalarHolder implements ValueHolder {
    protected static final long MILLIS_OF_A_DAY = 86_400_000L;

    public abstract Kind kind();

    /** Every kind that it can hold. */
    public List<Kind> kinds() {
        return List.of(kind());
    }

    /** A type that holds the present value. */
    public Type type() {
        return Type.of(kind());
    }

    public boolean isNull() {
        return false;
    }

    public void markSet() {}

    /** Zeroes every field. */
    public abstract void clear();

    /** Takes a row of a column of this holder's kind. */
    public final void load(Type type, FlatColumn column, int row) {
        if (column.isNull(row)) {
            clear();
        } else {
            loadValue(type, column, row);
        }
    }

    public final void appendTo(Type type, FlatColumn column) {
        if (isNull()) {
            column.appendNull();
        } else {
            appendValue(type, column);
        }
    }

    protected abstract void loadValue(Type type, FlatColumn column, int row);

    protected abstract void appendValue(Type type, FlatColumn column);

    protected final void requireSame(long given, long held) {
        if (given != held) {
            throw new AugerException(given + " does not fit in a " + getClass().getSimpleName());
        }
    }

    protected static Bytes bytesAt(FlatColumn column, int row) {
        BytesColumn values = (BytesColumn) column;
        Bytes bytes = new Bytes();
        bytes.set(values.data(), values.starts()[row], values.lengths()[row]);
        return bytes;
    }

    protected static void appendBytes(@Nullable DrillBuf buffer, int start, int end, FlatColumn column) {
        if (start == end) {
            ((BytesColumn) column).endValue();
        } else if (buffer == null || start < 0 || start > end || end > buffer.capacity()) {
            throw new IllegalStateException("its result is bytes " + start + " to " + end + " of "
                    + (buffer == null ? "no buffer" : "a buffer of " + buffer.capacity()));
        } else {
            ((BytesColumn) column).append(buffer.array(), start, end - start);
        }
    }

    protected static void appendInterval(int months, long micros, Type type, FlatColumn column) {
        boolean countsMonths = type.is(Kind.INTERVAL_YEAR);
        if ((countsMonths ? micros : months) != 0) {
            throw new IllegalStateException("its result is an " + type.kind().sqlName() + ", which cannot hold "
                    + (countsMonths ? "days or times" : "months"));
        }
        ((LongColumn) column).append(countsMonths ? months : micros);
    }

    protected static void appendDecimal(BigDecimal value, Type type, FlatColumn column) {
        Values.append(type, Values.rounded(value, type), column);
    }
}
