package org.apache.drill.exec.expr.holders;

import io.auger.sdk.type.Kind;
import org.apache.drill.exec.vector.complex.reader.FieldReader;
import org.jspecify.annotations.Nullable;

/** An array argument, whose elements are those from {@code start} up to {@code end} in its vector. */
public abstract class RepeatedValueHolder implements ValueHolder {
    public int start;
    public int end;
    public @Nullable FieldReader reader;

    /** For the engine: takes a row's array. */
    public final void load(FieldReader list) {
        start = 0;
        end = list.size();
        reader = list;
        show(list);
    }

    public abstract Kind elementKind();

    protected abstract void show(FieldReader list);
}
