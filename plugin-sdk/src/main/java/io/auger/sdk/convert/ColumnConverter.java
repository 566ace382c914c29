package io.auger.sdk.convert;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.text.Utf8;

/** Converts one column after another, on one thread. A result is valid until the next call, and while its source is. */
public interface ColumnConverter {
    /** For two types whose values lie in a column alike. */
    ColumnConverter IDENTITY = source -> source;

    /** For bytes that should be text: it refuses those that are not UTF-8. */
    ColumnConverter BYTES_AS_TEXT = source -> {
        BytesColumn in = (BytesColumn) source.flat();
        for (int row = 0; row < in.size(); row++) {
            int start = in.starts()[row];
            if (!in.isNull(row) && Utf8.firstInvalid(in.data(), start, start + in.lengths()[row]) >= 0) {
                throw new AugerException("The text '" + in.string(row) + "' is not UTF-8");
            }
        }
        return source;
    };

    Column convert(Column source);
}
