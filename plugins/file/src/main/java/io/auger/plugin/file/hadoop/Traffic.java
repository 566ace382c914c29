package io.auger.plugin.file.hadoop;

import java.util.concurrent.atomic.AtomicLong;

/** Counts the stored bytes that readers were given. */
final class Traffic {
    private final AtomicLong all = new AtomicLong();
    private final AtomicLong remote = new AtomicLong();

    void add(long bytes, long remoteBytes) {
        all.addAndGet(bytes);
        remote.addAndGet(remoteBytes);
    }

    double remoteShare() {
        return (double) remote.get() / Math.max(1, all.get());
    }
}
