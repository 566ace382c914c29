package io.auger.exec.scan;

import io.auger.exec.peer.Message;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.PostOffice;
import io.auger.sdk.table.Split;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * The foreman's side of a scan that is spread. Each Drillbit is kept one split ahead of its threads. One that has run
 * out of nearby splits takes those of the others, but only after a delay, since a remote read costs more than a short wait.
 */
final class SplitDealer {
    private static final long STEALING_DELAY_SECONDS = 3;

    private final SplitPlacement placement;
    private final PostOffice post;
    private final int mailbox;
    private final int[] wanted;
    private final boolean[] maySteal;
    private boolean hasDealtAll;

    SplitDealer(List<Split> splits, PostOffice post, int mailbox) {
        List<Participant> participants = post.peers().participants();
        this.placement = new SplitPlacement(splits, participants);
        this.post = post;
        this.mailbox = mailbox;
        this.wanted = participants.stream().mapToInt(each -> each.threads() + 1).toArray();
        this.maySteal = new boolean[wanted.length];
    }

    synchronized void onSplitRead(int participant) {
        wanted[participant]++;
        deal();
    }

    synchronized void onIdle(int participant) {
        if (!hasDealtAll) {
            CompletableFuture.delayedExecutor(STEALING_DELAY_SECONDS, TimeUnit.SECONDS, Runnable::run)
                    .execute(() -> allowStealing(participant));
        }
    }

    private synchronized void allowStealing(int participant) {
        maySteal[participant] = true;
        deal();
    }

    synchronized void deal() {
        if (hasDealtAll) {
            return;
        }
        List<List<Integer>> grants = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(wanted.length)
                .toList();
        // One at a time to each in turn, starting with another for each scan, so that small tables are spread too.
        for (int turn = mailbox + 1, fruitless = 0; fruitless < wanted.length; turn++) {
            int participant = turn % wanted.length;
            Integer split = wanted[participant] > 0 ? placement.take(participant, maySteal[participant]) : null;
            fruitless = split == null ? fruitless + 1 : 0;
            if (split != null) {
                wanted[participant]--;
                grants.get(participant).add(split);
            }
        }
        hasDealtAll = placement.isEmpty();
        for (int participant = 0; participant < wanted.length; participant++) {
            if (hasDealtAll || !grants.get(participant).isEmpty()) {
                post.send(participant, new Message.Grant(mailbox, grants.get(participant), hasDealtAll));
            }
        }
    }
}
