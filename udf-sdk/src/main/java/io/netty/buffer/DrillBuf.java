package io.netty.buffer;

import io.auger.udf.Bytes;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a text or binary value. Numbers in it are little-endian. It grows on any write, and needs no release.
 * An argument's buffer is a view of the engine's memory until it is written to, when it becomes a copy.
 */
@NullMarked
public final class DrillBuf extends UnpooledHeapByteBuf implements AutoCloseable {
    private static final int INITIAL_BYTES = 256;

    private byte[] bytes;
    private boolean isBorrowed;

    public DrillBuf() {
        this(new byte[INITIAL_BYTES]);
    }

    public DrillBuf(byte[] content) {
        super(UnpooledByteBufAllocator.DEFAULT, content, Integer.MAX_VALUE);
        bytes = content;
    }

    /** For the engine: a buffer that has an argument at {@link #startOf}. It is the last one again, if that can be. */
    public static DrillBuf showing(@Nullable DrillBuf last, Bytes value) {
        if (last != null && !last.isBorrowed) {
            // The function writes to its argument, so from now on it gets each value as a copy.
            last.setBytes(0, value.array(), value.start(), value.length());
            return last;
        }
        if (last != null && last.bytes == value.array()) {
            return last;
        }
        DrillBuf view = new DrillBuf(value.array());
        view.isBorrowed = true;
        return view;
    }

    public int startOf(Bytes value) {
        return isBorrowed ? value.start() : 0;
    }

    /** Makes room for so many bytes, keeps the content, and returns this buffer. */
    public DrillBuf reallocIfNeeded(int size) {
        if (isBorrowed || size > bytes.length) {
            capacity(size > bytes.length ? Math.max(size, bytes.length + (bytes.length >> 1)) : bytes.length + 1);
        }
        return this;
    }

    @Override
    public ByteBuf capacity(int size) {
        isBorrowed &= size == bytes.length;
        super.capacity(size);
        bytes = super.array();
        return this;
    }

    @Override
    public byte[] array() {
        return bytes;
    }

    @Override
    public byte getByte(int index) {
        return bytes[index];
    }

    public void setByte(int index, byte value) {
        reallocIfNeeded(index + 1).bytes[index] = value;
    }

    @Override
    public ByteBuf setByte(int index, int value) {
        setByte(index, (byte) value);
        return this;
    }

    @Override
    public ByteBuf setShort(int index, int value) {
        return reallocIfNeeded(index + Short.BYTES).setShortLE(index, value);
    }

    @Override
    public ByteBuf setInt(int index, int value) {
        return reallocIfNeeded(index + Integer.BYTES).setIntLE(index, value);
    }

    @Override
    public ByteBuf setLong(int index, long value) {
        return reallocIfNeeded(index + Long.BYTES).setLongLE(index, value);
    }

    @Override
    public short getShort(int index) {
        return getShortLE(index);
    }

    @Override
    public int getInt(int index) {
        return getIntLE(index);
    }

    @Override
    public long getLong(int index) {
        return getLongLE(index);
    }

    @Override
    public ByteBuf setBytes(int index, byte[] source, int from, int length) {
        System.arraycopy(source, from, reallocIfNeeded(index + length).bytes, index, length);
        return this;
    }

    @Override
    public ByteBuf setBytes(int index, ByteBuffer source) {
        source.get(reallocIfNeeded(index + source.remaining()).bytes, index, source.remaining());
        return this;
    }

    @Override
    public ByteBuf setBytes(int index, ByteBuf source, int from, int length) {
        source.getBytes(from, reallocIfNeeded(index + length).bytes, index, length);
        return this;
    }

    @Override
    public ByteBuf setZero(int index, int length) {
        Arrays.fill(reallocIfNeeded(index + length).bytes, index, index + length, (byte) 0);
        return this;
    }

    @Override
    public ByteBuffer nioBuffer(int index, int length) {
        return ByteBuffer.wrap(bytes, index, length).slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A copy of some bytes. */
    @Override
    public DrillBuf slice(int index, int length) {
        Objects.checkFromIndexSize(index, length, bytes.length);
        return new DrillBuf(Arrays.copyOfRange(bytes, index, index + length));
    }

    @Override
    public boolean release() {
        return false;
    }

    @Override
    public void close() {}
}
