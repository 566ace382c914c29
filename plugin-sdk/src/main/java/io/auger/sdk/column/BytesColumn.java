package io.auger.sdk.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import java.util.Arrays;

/**
 * Text, binary and JSON values, each a range of one byte array. The array is the column's own, which appends fill, or
 * one that it borrows, such as a page of a file. A NULL row's range is valid, and usually empty.
 */
public final class BytesColumn extends FlatColumn {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 16;
    private static final byte[] NO_BYTES = {};
    private static final int[] NO_ROWS = {};

    private byte[] own = NO_BYTES;
    private byte[] data = own;
    private int[] starts = NO_ROWS;
    private int[] lengths = NO_ROWS;
    private int valueStart;
    private int used;

    public byte[] data() {
        return data;
    }

    public int[] starts() {
        return starts;
    }

    public int[] lengths() {
        return lengths;
    }

    public String string(int row) {
        return new String(data, starts[row], lengths[row], UTF_8);
    }

    public byte[] bytes(int row) {
        return Arrays.copyOfRange(data, starts[row], starts[row] + lengths[row]);
    }

    /** Makes the ranges refer to someone else's array, until the next {@link #clear} or {@link #resize}. */
    public void borrow(byte[] bytes) {
        data = bytes;
    }

    public void append(byte[] bytes, int start, int length) {
        write(bytes, start, length);
        endValue();
    }

    public void append(byte[] bytes) {
        append(bytes, 0, bytes.length);
    }

    public void append(String text) {
        append(text.getBytes(UTF_8));
    }

    /** Adds bytes to the value that {@link #endValue} will append. */
    public void write(byte[] bytes, int start, int length) {
        int at = claim(length);
        System.arraycopy(bytes, start, data, at, length);
    }

    public void write(int oneByte) {
        int at = claim(1);
        data[at] = (byte) oneByte;
    }

    /** Adds bytes to the open value, and returns where in {@link #data} the caller is to write them. */
    public int claim(int length) {
        int at = used;
        reserveBytes(length);
        used = at + length;
        return at;
    }

    /** Gives back the last bytes that were claimed. */
    public void unclaim(int length) {
        used -= length;
    }

    /** Appends the bytes written since the last value, as one row. */
    public void endValue() {
        int row = extend(1);
        starts[row] = valueStart;
        lengths[row] = used - valueStart;
        valueStart = used;
    }

    /** Makes room for so many more bytes. */
    public void reserveBytes(long more) {
        long needed = used + more;
        if (needed > own.length) {
            if (needed > MAX_BYTES) {
                throw new AugerException("More than 2 GiB of text would have to be held together in one column");
            }
            own = Arrays.copyOf(own, (int) Math.min(MAX_BYTES, Math.max(needed, own.length * 3L / 2 + 64)));
            data = own;
        }
    }

    /** The bytes that appends have filled. */
    public int usedBytes() {
        return used;
    }

    @Override
    public void appendNull() {
        used = valueStart;
        super.appendNull();
        starts[size - 1] = 0;
        lengths[size - 1] = 0;
    }

    @Override
    public void truncate(int rows) {
        super.truncate(rows);
        used = valueStart;
    }

    @Override
    public void clear() {
        super.clear();
        data = own;
        valueStart = 0;
        used = 0;
    }

    @Override
    public BytesColumn newEmpty() {
        return new BytesColumn();
    }

    @Override
    public long retainedBytes() {
        return super.retainedBytes() + own.length + 8L * starts.length;
    }

    @Override
    void reallocate(int rows) {
        starts = Arrays.copyOf(starts, rows);
        lengths = Arrays.copyOf(lengths, rows);
    }

    @Override
    void copyRange(FlatColumn source, int from, int at, int count) {
        BytesColumn bytes = (BytesColumn) source;
        System.arraycopy(bytes.starts, from, starts, at, count);
        System.arraycopy(bytes.lengths, from, lengths, at, count);
        takeOver(bytes.data, at, count);
    }

    @Override
    void copyRows(FlatColumn source, int[] rows, int from, int at, int count) {
        BytesColumn bytes = (BytesColumn) source;
        copyRanges(bytes, rows, from, at, count);
        takeOver(bytes.data, at, count);
    }

    @Override
    void shareRows(FlatColumn source, int[] rows, int count) {
        BytesColumn bytes = (BytesColumn) source;
        copyRanges(bytes, rows, 0, 0, count);
        data = bytes.data;
    }

    private void copyRanges(BytesColumn source, int[] rows, int from, int at, int count) {
        for (int i = 0; i < count; i++) {
            int row = rows[from + i];
            starts[at + i] = source.starts[row];
            lengths[at + i] = source.lengths[row];
        }
    }

    /** Copies the bytes of rows whose ranges still refer to another array. */
    private void takeOver(byte[] source, int at, int count) {
        long total = 0;
        for (int row = at; row < at + count; row++) {
            total += lengths[row];
        }
        reserveBytes(total);
        int end = used;
        for (int row = at; row < at + count; row++) {
            System.arraycopy(source, starts[row], own, end, lengths[row]);
            starts[row] = end;
            end += lengths[row];
        }
        used = end;
        valueStart = end;
    }
}
