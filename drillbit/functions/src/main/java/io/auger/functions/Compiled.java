package io.auger.functions;

import io.auger.udf.Bytes;
import io.auger.udf.Call;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a pattern compiles to. It is compiled once if it is a constant, and otherwise whenever it changes. */
public abstract class Compiled<T> {
    private final boolean isConstant;
    private byte[] source = {};
    private @Nullable T compiled;

    protected Compiled(Call call, int argument) {
        isConstant = argument < call.argumentCount() && call.constant(argument) != null;
    }

    protected abstract T compile(String pattern);

    public final T of(Bytes pattern) {
        T known = compiled;
        if (known == null
                || !(isConstant
                        || Arrays.equals(source, 0, source.length, pattern.array(), pattern.start(), pattern.end()))) {
            known = compile(pattern.toString());
            source = pattern.toArray();
            compiled = known;
        }
        return known;
    }

    /** Has the next pattern compiled afresh. */
    protected final void forget() {
        compiled = null;
    }
}
