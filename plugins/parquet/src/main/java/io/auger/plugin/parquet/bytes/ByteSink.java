package io.auger.plugin.parquet.bytes;

import io.auger.sdk.AugerException;
import java.io.OutputStream;
import java.util.Arrays;

/** Bytes that are being put together. */
public final class ByteSink extends OutputStream {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 64;

    private byte[] data = new byte[64];
    private int size;

    /** The array, which is replaced as it grows. At least eight bytes follow those in use. */
    public byte[] data() {
        return data;
    }

    public int size() {
        return size;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** Adds so many bytes, and returns where in {@link #data} the caller is to write them. */
    public int claim(long length) {
        int at = size;
        if (length > data.length - Long.BYTES - at) {
            if (length > MAX_BYTES - at) {
                throw new AugerException("A column of one Parquet row group would take more than 2 GiB");
            }
            data = Arrays.copyOf(data, (int) Math.min(MAX_BYTES, Math.max(at + length, 2L * at)) + Long.BYTES);
        }
        size = at + (int) length;
        return at;
    }

    @Override
    public void write(int oneByte) {
        int at = claim(1);
        data[at] = (byte) oneByte;
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        int at = claim(length);
        System.arraycopy(bytes, start, data, at, length);
    }

    public void writeInt(int value) {
        int at = claim(4);
        LittleEndian.putInt(data, at, value);
    }

    public void writeVarint(int value) {
        int rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            write(rest | 0x80);
        }
        write(rest);
    }
}
