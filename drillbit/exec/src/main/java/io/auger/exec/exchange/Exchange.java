package io.auger.exec.exchange;

import io.auger.arrow.BatchDecoder;
import io.auger.exec.peer.Message;
import io.auger.exec.peer.Peers;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.sort.Merger;
import io.auger.exec.sort.RowOrder;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.ExchangeNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.type.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One Drillbit's two ends of an exchange. */
public final class Exchange {
    /** How far a sender may be ahead of one receiver. */
    static final int WINDOW_BYTES = 2 << 20;

    final ExchangeNode node;
    final PostOffice post;
    final int mailbox;
    final List<Field> fields;
    final Inbox inbox;
    private final Outbox outbox;
    private final int batchRows;

    public Exchange(ExchangeNode node, PostOffice post, OperatorStatistics statistics, int batchRows) {
        this.node = node;
        this.post = post;
        this.batchRows = batchRows;
        this.fields = Symbol.fieldsOf(node.outputs());
        this.mailbox = post.open(this::receive);
        boolean receives = post.peers().isForeman() || !node.route().endsAtForeman();
        this.inbox = new Inbox(post, mailbox, receives ? post.peers().count() : 0);
        this.outbox = new Outbox(this, statistics, batchRows);
    }

    public Sink sink() {
        return outbox;
    }

    /** What has to run after the last pipeline into the sink. */
    public Stage endStage() {
        return Stage.doing(outbox::end);
    }

    public Source source() {
        return new Source() {
            @Override
            public int morselCount() {
                Peers peers = post.peers();
                // Each thread's morsel is whatever it gets to take.
                return node.route().endsAtForeman()
                        ? 1
                        : peers.participants().get(peers.self()).threads();
            }

            @Override
            public Reader newReader() {
                return node.route() == ExchangeNode.Route.MERGE
                        ? mergingReader()
                        : inbox.newReader(new BatchDecoder(fields));
            }
        };
    }

    private Source.Reader mergingReader() {
        BatchDecoder decoder = new BatchDecoder(fields);
        Merger merger = new Merger(
                inbox.senders(),
                sender -> inbox.take(sender, decoder),
                new RowOrder(node.order(), node.outputs()),
                node.outputs(),
                batchRows);
        return new Source.Reader() {
            @Override
            public void open(int morsel) {}

            @Override
            public boolean isReady(Runnable wake) {
                return merger.refill(sender -> inbox.hasNews(sender, wake));
            }

            @Override
            public @Nullable Batch next() {
                return merger.next();
            }

            @Override
            public void close() {
                inbox.close();
            }
        };
    }

    private void receive(int from, Message message) {
        if (message instanceof Message.Rows rows) {
            inbox.add(from, rows.bytes(), decoder -> decoder.decode(rows.batch()));
        } else if (message instanceof Message.Credit credit) {
            outbox.credit(from, credit.bytes());
        } else if (message instanceof Message.Enough) {
            outbox.drop(from);
        } else {
            inbox.end(from);
        }
    }
}
