package io.auger.exec.scan;

import static java.util.Objects.requireNonNull;

import io.auger.exec.peer.Message;
import io.auger.exec.peer.Peers;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.Sleepers;
import io.auger.plan.node.ScanNode;
import io.auger.sdk.table.BatchReader;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The splits that the foreman has given to this Drillbit. On the foreman, it also passes requests to the dealer. */
public final class GrantedSplits implements SplitSupply {
    private final PostOffice post;
    private final int mailbox;
    private final ScanProgress progress;
    private final @Nullable SplitDealer dealer;
    private final Deque<Integer> granted = new ArrayDeque<>();
    private final Sleepers sleepers = new Sleepers();
    private boolean hasLast;
    private boolean hasBeenIdle;

    public GrantedSplits(ScanNode node, ScanProgress progress, PostOffice post) {
        this.post = post;
        this.progress = progress;
        this.mailbox = post.open(this::receive);
        this.dealer = post.peers().isForeman() ? new SplitDealer(node.splits(), post, mailbox) : null;
    }

    /** Sends out the first splits, so that nobody has to ask for them. */
    public void begin() {
        if (dealer != null) {
            dealer.deal();
        }
    }

    @Override
    public int claim(int morsel, Runnable wake) {
        synchronized (this) {
            if (sleepers.unless(hasLast || !granted.isEmpty(), wake)) {
                return granted.isEmpty() ? NONE : granted.remove();
            }
            if (hasBeenIdle) {
                return LATER;
            }
            hasBeenIdle = true;
        }
        post.send(Peers.FOREMAN, new Message.Idle(mailbox));
        return LATER;
    }

    @Override
    public void onRead(int split, BatchReader.@Nullable Extent extent) {
        post.send(Peers.FOREMAN, new Message.SplitRead(mailbox, split, extent));
    }

    private void receive(int from, Message message) {
        if (message instanceof Message.Grant grant) {
            accept(grant);
        } else if (message instanceof Message.SplitRead read) {
            progress.onRead(read.split(), read.extent());
            requireNonNull(dealer).onSplitRead(from);
        } else {
            requireNonNull(dealer).onIdle(from);
        }
    }

    private synchronized void accept(Message.Grant grant) {
        granted.addAll(grant.splits());
        hasLast = grant.isLast();
        sleepers.wakeAll();
    }
}
