package io.auger.plugin.parquet.encode;

import io.auger.plugin.parquet.bytes.ByteSink;
import io.auger.plugin.parquet.bytes.LittleEndian;
import java.util.Arrays;

/** Byte strings one after another, as the PLAIN encoding has them. */
final class ByteStrings {
    private final ByteSink bytes = new ByteSink();
    private final int headerBytes;
    private int[] offsets = new int[16];
    private int count;

    /** @param hasFixedWidth whether they go without their lengths */
    ByteStrings(boolean hasFixedWidth) {
        headerBytes = hasFixedWidth ? 0 : 4;
    }

    int count() {
        return count;
    }

    int usedBytes() {
        return bytes.size();
    }

    byte[] data() {
        return bytes.data();
    }

    int start(int index) {
        return offsets[index] + headerBytes;
    }

    int end(int index) {
        return offsets[index + 1];
    }

    byte[] copy(int index) {
        return Arrays.copyOfRange(data(), start(index), end(index));
    }

    void add(byte[] data, int start, int length) {
        int at = bytes.claim((long) headerBytes + length);
        LittleEndian.putInt(bytes.data(), at, length);
        System.arraycopy(data, start, bytes.data(), at + headerBytes, length);
        if (++count == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * count);
        }
        offsets[count] = bytes.size();
    }

    void write(int from, int to, ByteSink out) {
        out.write(data(), offsets[from], offsets[to] - offsets[from]);
    }

    /** @param isSigned whether they are big-endian numbers of one width */
    int compare(int a, int b, boolean isSigned) {
        byte[] data = data();
        if (start(a) < end(a) && start(b) < end(b) && data[start(a)] != data[start(b)]) {
            return isSigned ? data[start(a)] - data[start(b)] : Byte.compareUnsigned(data[start(a)], data[start(b)]);
        }
        return Arrays.compareUnsigned(data, start(a), end(a), data, start(b), end(b));
    }

    void clear() {
        bytes.truncate(0);
        count = 0;
    }
}
