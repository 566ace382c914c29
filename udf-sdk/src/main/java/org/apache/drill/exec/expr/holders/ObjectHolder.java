package org.apache.drill.exec.expr.holders;

import org.jspecify.annotations.Nullable;

/** Any object, as a function's state. */
public class ObjectHolder implements ValueHolder {
    public @Nullable Object obj;
}
