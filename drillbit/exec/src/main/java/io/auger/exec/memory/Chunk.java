package io.auger.exec.memory;

import static java.util.Objects.requireNonNull;

import io.auger.arrow.ArrowMessage;
import io.auger.arrow.BatchDecoder;
import io.auger.arrow.BatchEncoder;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A batch that waits to be used: in memory while there is room, and otherwise on disk. */
public final class Chunk {
    private final List<Symbol> layout;
    private final MemoryAccount account;
    private final int size;
    private final long bytes;
    private @Nullable Batch batch;
    private SpillFile.@Nullable Place place;

    /** Its position among the pool's resident chunks, or -1. The pool's lock guards it. */
    int slot = -1;

    private Chunk(Batch batch, List<Symbol> layout, MemoryAccount account) {
        this.batch = batch;
        this.layout = layout;
        this.account = account;
        this.size = batch.size();
        this.bytes = batch.retainedBytes();
    }

    /** Takes over a batch that shares nothing, and that nobody will change. */
    public static Chunk of(Batch batch, List<Symbol> layout, MemoryAccount account) {
        account.spillFile.throwIfFailed();
        Chunk chunk = new Chunk(batch, layout, account);
        account.onHeld(chunk.bytes);
        if (account.spillFile.takesEverything()) {
            chunk.spill();
        } else {
            account.pool.admit(chunk);
        }
        return chunk;
    }

    public static long rowsOf(Collection<Chunk> chunks) {
        return chunks.stream().mapToLong(Chunk::size).sum();
    }

    public static long bytesOf(Collection<Chunk> chunks) {
        return chunks.stream().mapToLong(Chunk::bytes).sum();
    }

    public int size() {
        return size;
    }

    /** What it takes in memory. */
    public long bytes() {
        return bytes;
    }

    public synchronized Batch read() {
        if (batch != null) {
            return batch;
        }
        account.spillFile.throwIfFailed();
        return new BatchDecoder(Symbol.fieldsOf(layout)).decode(account.spillFile.read(requireNonNull(place)));
    }

    /** Reads it for the last time. */
    public Batch take() {
        Batch rows = read();
        discard();
        return rows;
    }

    public void discard() {
        if (account.pool.remove(this)) {
            account.onHeld(-bytes);
        }
        synchronized (this) {
            batch = null;
        }
    }

    boolean isOf(MemoryAccount other) {
        return account.equals(other);
    }

    /** The pool no longer counts it. */
    synchronized void spill() {
        account.onHeld(-bytes);
        if (batch != null) {
            ArrowMessage message = new BatchEncoder(Symbol.fieldsOf(layout)).encode(batch);
            place = account.spillFile.write(message);
            account.onSpilled(message.byteCount());
            batch = null;
        }
    }
}
