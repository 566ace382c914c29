package io.auger.plugin.parquet.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Numbers at any position of a byte array. */
public final class LittleEndian {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private LittleEndian() {}

    public static int intAt(byte[] bytes, int position) {
        return (int) INTS.get(bytes, position);
    }

    public static long longAt(byte[] bytes, int position) {
        return (long) LONGS.get(bytes, position);
    }

    public static void putInt(byte[] bytes, int position, int value) {
        INTS.set(bytes, position, value);
    }

    public static void putLong(byte[] bytes, int position, long value) {
        LONGS.set(bytes, position, value);
    }

    /** A view for copying in bulk. */
    public static ByteBuffer view(byte[] bytes, int position, int length) {
        return ByteBuffer.wrap(bytes, position, length).order(ByteOrder.LITTLE_ENDIAN);
    }
}
