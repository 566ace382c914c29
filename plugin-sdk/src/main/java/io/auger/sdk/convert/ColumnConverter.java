package io.auger.sdk.convert;

import io.auger.sdk.column.Column;

/** Converts one column after another, on one thread. A result is valid until the next call, and while its source is. */
public interface ColumnConverter {
    /** For two types whose values lie in a column alike. */
    ColumnConverter IDENTITY = source -> source;

    Column convert(Column source);
}
