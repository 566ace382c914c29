package io.auger.plugin.parquet.bytes;

/** A position in some bytes of a padded array, which refuses to pass their end. */
public final class ByteCursor {
    private byte[] data = {};
    private int position;
    private int end;

    public void reset(byte[] bytes, int start, int length) {
        data = bytes;
        position = start;
        end = start + length;
    }

    /** Becomes the next so many bytes of another cursor, which moves past them. */
    public void resetTo(ByteCursor other, int length) {
        reset(other.data, other.take(length), length);
    }

    public byte[] data() {
        return data;
    }

    public int position() {
        return position;
    }

    public int remaining() {
        return end - position;
    }

    /** Moves past so many bytes, and returns where they start. */
    public int take(long length) {
        if (length < 0 || length > end - position) {
            throw new Damage("a page ends before its values do");
        }
        int start = position;
        position += (int) length;
        return start;
    }

    public int readByte() {
        return data[take(1)] & 0xFF;
    }

    public int readInt() {
        return LittleEndian.intAt(data, take(4));
    }

    public long readVarint() {
        long value = 0;
        for (int shift = 0; shift < 70; shift += 7) {
            int next = readByte();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new Damage("a page holds a number that never ends");
    }

    public long readZigZag() {
        long value = readVarint();
        return (value >>> 1) ^ -(value & 1);
    }
}
