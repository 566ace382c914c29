package io.auger.plugin.parquet.bytes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** A byte array that grows on demand, and that serves another reader once it is released. It may hold anything. */
public final class PooledBuffer {
    /** So many bytes follow those that were asked for, so that decoders may load whole words at the very end. */
    static final int PADDING = 64;

    private static final int LEAST_POOLED_BYTES = 4096;
    private static final long MAX_BYTES =
            Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / 4);
    private static final long POOL_BYTES =
            Math.min(256 << 20, Runtime.getRuntime().maxMemory() / 16);
    private static final byte[] NONE = {};

    // The last one released is first, as the likeliest to be in the processor's cache.
    private static final Deque<byte[]> FREE = new ArrayDeque<>();
    private static long freeBytes;

    private byte[] bytes = NONE;

    /** An array of at least this size. What the buffer held may be lost. */
    public byte[] reserve(long size) {
        if (size < 0 || size > MAX_BYTES) {
            throw new Damage("it has a page of " + size + " bytes, and at most " + MAX_BYTES + " fit in memory");
        }
        int needed = (int) size + PADDING;
        if (bytes.length < needed) {
            release();
            byte[] reused = needed < LEAST_POOLED_BYTES ? null : take(needed);
            bytes = reused != null ? reused : new byte[needed + needed / 8];
        }
        return bytes;
    }

    public void release() {
        if (bytes.length >= LEAST_POOLED_BYTES && bytes.length <= POOL_BYTES) {
            give(bytes);
        }
        bytes = NONE;
    }

    private static synchronized byte @Nullable [] take(int needed) {
        for (Iterator<byte[]> free = FREE.iterator(); free.hasNext(); ) {
            byte[] candidate = free.next();
            if (candidate.length >= needed && candidate.length / 2 <= needed) {
                free.remove();
                freeBytes -= candidate.length;
                return candidate;
            }
        }
        return null;
    }

    private static synchronized void give(byte[] array) {
        FREE.addFirst(array);
        freeBytes += array.length;
        while (freeBytes > POOL_BYTES || FREE.size() > 512) {
            freeBytes -= FREE.removeLast().length;
        }
    }
}
