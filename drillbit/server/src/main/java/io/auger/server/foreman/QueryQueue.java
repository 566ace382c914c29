package io.auger.server.foreman;

import io.auger.plan.node.LimitNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ScanNode;
import io.auger.sdk.table.Split;
import java.util.concurrent.Semaphore;

/**
 * Lets only so many large queries work at once, since even one that spills needs buffers for each thread. Small ones go
 * straight past. A query gives its place up when its rows may be read, so a client that stops reading holds nobody up.
 */
public final class QueryQueue {
    private static final long BYTES_PER_THREAD = 48 << 20;
    private static final long SMALL_QUERY_BYTES = 16 << 20;

    /** A query's turn. */
    interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    private final Semaphore places;

    public QueryQueue(long memoryBytes, int threads) {
        places = new Semaphore((int) Math.max(2, memoryBytes / (threads * BYTES_PER_THREAD)), true);
    }

    /** How many queries wait for their turn. */
    public int waiting() {
        return places.getQueueLength();
    }

    Turn await(PlanNode plan) throws InterruptedException {
        if (bytesToRead(plan) <= SMALL_QUERY_BYTES) {
            return () -> {};
        }
        places.acquire();
        return places::release;
    }

    private static long bytesToRead(PlanNode node) {
        long bytes = 0;
        if (node instanceof ScanNode scan && scan.request().limit() == LimitNode.ALL) {
            for (Split split : scan.splits()) {
                bytes += split.bytes();
            }
        }
        for (PlanNode input : node.inputs()) {
            bytes += bytesToRead(input);
        }
        return bytes;
    }
}
