package io.auger.exec.exchange;

import io.auger.arrow.BatchDecoder;
import io.auger.exec.peer.Message;
import io.auger.exec.peer.Peers;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.plan.node.ExchangeNode;
import io.auger.plan.node.Lists;
import io.auger.sdk.type.Field;
import java.util.List;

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
        this.fields = Lists.map(node.outputs(), column -> new Field(column.name(), column.type()));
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
                        ? new MergingReader(inbox, node, new BatchDecoder(fields), batchRows)
                        : inbox.newReader(new BatchDecoder(fields));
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
