package io.auger.plugin.hive.type;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Column;
import io.auger.sdk.convert.ColumnConverter;
import io.auger.sdk.convert.ColumnWidening;
import io.auger.sdk.text.Utf8;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;

/** Cuts CHAR and VARCHAR values to their declared length, as Hive does when it reads, and drops CHAR's padding. */
public final class BoundedText implements ColumnConverter {
    private final int maxCharacters;
    private final boolean isPadded;
    private final BytesColumn out = new BytesColumn();

    private BoundedText(Type declared) {
        maxCharacters = declared.precision();
        isPadded = HiveTypes.isPadded(declared);
    }

    /** Converts values of a declared type, as they are stored, to a type that may have fewer fields. */
    public static ColumnConverter of(Type declared, Type wanted) {
        return ColumnWidening.of(
                declared, HiveTypes.stored(wanted), (from, to) -> isIn(from) ? new BoundedText(from) : IDENTITY);
    }

    public static boolean isIn(Type declared) {
        return (declared.is(Kind.VARCHAR) && declared.precision() > 0)
                || declared.fields().stream().anyMatch(field -> isIn(field.type()));
    }

    @Override
    public Column convert(Column source) {
        BytesColumn in = (BytesColumn) source.flat();
        byte[] text = in.data();
        out.resize(in.size());
        out.borrow(text);
        for (int row = 0; row < in.size(); row++) {
            int start = in.starts()[row];
            int end = start + in.lengths()[row];
            if (end - start > maxCharacters) {
                end = endOfCharacters(text, start, end);
            }
            while (isPadded && end > start && text[end - 1] == ' ') {
                end--;
            }
            out.starts()[row] = start;
            out.lengths()[row] = end - start;
            if (in.isNull(row)) {
                out.writableNulls()[row] = true;
            }
        }
        return out;
    }

    private int endOfCharacters(byte[] text, int start, int end) {
        for (int at = start, characters = 0; at < end; at++) {
            if (!Utf8.isContinuation(text[at]) && characters++ == maxCharacters) {
                return at;
            }
        }
        return end;
    }
}
