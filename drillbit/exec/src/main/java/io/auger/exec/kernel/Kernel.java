package io.auger.exec.kernel;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A generated loop over one method. It has no state, so all queries and threads share it; each kind of function uses
 * some of the methods.
 */
public abstract class Kernel {
    /** Whether {@link #apply} writes to a column that is already sized, with its NULLs marked, rather than appends. */
    public boolean writesInPlace() {
        return false;
    }

    /** Computes a scalar function for every row. */
    public void apply(Frame frame, int from, int to, FlatColumn result) {
        throw new UnsupportedOperationException();
    }

    /** As {@link #apply}, with NULL for the rows to skip. */
    public void applySkipping(Frame frame, int from, int to, FlatColumn result, boolean[] skip) {
        throw new UnsupportedOperationException();
    }

    /** Adds each row to its group's state. */
    public void add(Frame frame, int from, int to, int[] groups) {
        throw new UnsupportedOperationException();
    }

    public void addSkipping(Frame frame, int from, int to, int[] groups, boolean[] skip) {
        throw new UnsupportedOperationException();
    }

    /** Merges state {@code from} and those after it into the states of their groups. */
    public void merge(Frame frame, Object states, int from, int count, int[] groups) {
        throw new UnsupportedOperationException();
    }

    /** Appends the object states of some groups as bytes. */
    public void save(Frame frame, int from, int to, BytesColumn out) {
        throw new UnsupportedOperationException();
    }

    /** Appends the results of some groups. */
    public void finish(Frame frame, int from, int to, FlatColumn result) {
        throw new UnsupportedOperationException();
    }

    /** Gives some groups new object states. */
    public void create(Frame frame, int from, int to) {
        throw new UnsupportedOperationException();
    }

    protected static void appendText(BytesColumn out, @Nullable String value) {
        Values.append(Type.VARCHAR, value, out);
    }

    protected static void appendDecimal(LongColumn out, @Nullable BigDecimal value, Type type) {
        Values.append(type, value == null ? null : Values.rounded(value, type), out);
    }
}
