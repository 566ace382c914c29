package io.auger.udf;

import io.auger.sdk.type.Type;
import org.jspecify.annotations.Nullable;

/** One use of a function in a query. */
public interface Call {
    /** The name by which it was called, in lower case. */
    String name();

    int argumentCount();

    /** An argument's type, after any conversion. */
    Type argumentType(int index);

    /** An argument's value, as in {@link io.auger.sdk.column.Values}, if it is a constant other than NULL. */
    @Nullable
    Object constant(int index);

    /** The result's type. A type rule cannot ask for it. */
    Type resultType();
}
