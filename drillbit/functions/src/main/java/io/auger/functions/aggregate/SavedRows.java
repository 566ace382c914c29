package io.auger.functions.aggregate;

import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.DoubleColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.ListColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.udf.Bytes;
import java.nio.ByteBuffer;

/** Writes a column's rows as one run of bytes, to carry an aggregate's state between its phases. */
final class SavedRows {
    private SavedRows() {}

    static void save(FlatColumn column, BytesColumn out) {
        for (int row = 0; row < column.size(); row++) {
            write(column, row, out);
        }
        out.endValue();
    }

    /** Appends the saved rows to a column of their type. */
    static void restore(Bytes saved, FlatColumn out) {
        ByteBuffer in = ByteBuffer.wrap(saved.array(), saved.start(), saved.length());
        while (in.hasRemaining()) {
            read(in, out);
        }
    }

    private static void write(FlatColumn column, int row, BytesColumn out) {
        out.write(column.isNull(row) ? 0 : 1);
        if (column.isNull(row)) {
            return;
        }
        if (column instanceof LongColumn longs) {
            claim(2 * Long.BYTES, out).putLong(longs.high(row)).putLong(longs.get(row));
        } else if (column instanceof DoubleColumn doubles) {
            claim(Double.BYTES, out).putDouble(doubles.get(row));
        } else if (column instanceof BytesColumn bytes) {
            claim(Integer.BYTES, out).putInt(bytes.lengths()[row]);
            out.write(bytes.data(), bytes.starts()[row], bytes.lengths()[row]);
        } else if (column instanceof ListColumn list) {
            claim(Integer.BYTES, out).putInt(list.lengths()[row]);
            for (int i = 0; i < list.lengths()[row]; i++) {
                write(list.elements(), list.starts()[row] + i, out);
            }
        } else if (column instanceof StructColumn struct) {
            for (int i = 0; i < struct.fieldCount(); i++) {
                write(struct.field(i), row, out);
            }
        }
    }

    static ByteBuffer claim(int length, BytesColumn out) {
        int at = out.claim(length);
        return ByteBuffer.wrap(out.data(), at, length);
    }

    private static void read(ByteBuffer in, FlatColumn out) {
        if (in.get() == 0) {
            out.appendNull();
        } else if (out instanceof LongColumn longs) {
            longs.append(in.getLong(), in.getLong());
        } else if (out instanceof DoubleColumn doubles) {
            doubles.append(in.getDouble());
        } else if (out instanceof BytesColumn bytes) {
            byte[] value = new byte[in.getInt()];
            in.get(value);
            bytes.append(value);
        } else if (out instanceof ListColumn list) {
            for (int left = in.getInt(); left > 0; left--) {
                read(in, list.elements());
            }
            list.endValue();
        } else if (out instanceof StructColumn struct) {
            for (int i = 0; i < struct.fieldCount(); i++) {
                read(in, struct.field(i));
            }
            struct.endValue();
        }
    }
}
