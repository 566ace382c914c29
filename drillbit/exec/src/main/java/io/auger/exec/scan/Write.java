package io.auger.exec.scan;

import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.peer.Peers;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.plan.expression.Literal;
import io.auger.plan.node.ValuesNode;
import io.auger.plan.node.WriteNode;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.write.TableWriter;
import io.auger.sdk.write.WritablePlugin;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives each thread a writer of its own, opened with its first row, and afterwards reports how many rows they took. */
public final class Write implements Sink, Source {
    private final WriteNode node;
    private final Function<String, StoragePlugin> plugins;
    private final Peers peers;
    private final MemoryAccount memory;
    private final AtomicInteger writerCount = new AtomicInteger();
    private final AtomicLong rowCount = new AtomicLong();

    public Write(WriteNode node, Function<String, StoragePlugin> plugins, Peers peers, MemoryAccount memory) {
        this.node = node;
        this.plugins = plugins;
        this.peers = peers;
        this.memory = memory;
    }

    @Override
    public Writer newWriter() {
        return new Writer() {
            private @Nullable TableWriter writer;
            private long reserved;

            @Override
            public void add(Batch batch) {
                try {
                    if (writer == null) {
                        int number = writerCount.getAndIncrement() * peers.count() + peers.self();
                        writer = ((WritablePlugin) plugins.apply(node.plugin())).openWriter(node.ticket(), number);
                    }
                    writer.write(batch);
                } catch (IOException e) {
                    throw failure(e);
                }
                rowCount.addAndGet(batch.size());
                reserved = memory.resize(reserved, writer.retainedBytes());
            }

            @Override
            public void finish() {
                try {
                    if (writer != null) {
                        writer.finish();
                    }
                } catch (IOException e) {
                    throw failure(e);
                }
            }

            @Override
            public void close() {
                reserved = memory.resize(reserved, 0);
                try {
                    if (writer != null) {
                        writer.close();
                    }
                } catch (IOException e) {
                    throw failure(e);
                }
            }
        };
    }

    private AugerException failure(IOException cause) {
        return new AugerException("Cannot write to " + node.plugin() + ": " + cause.getMessage(), cause);
    }

    @Override
    public int morselCount() {
        return 1;
    }

    @Override
    public Reader newReader() {
        return new ConstantRows(new ValuesNode(node.outputs(), List.of(List.of(Literal.of(rowCount.get())))), 1)
                .newReader();
    }
}
