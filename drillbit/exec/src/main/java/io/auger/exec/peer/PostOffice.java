package io.auger.exec.peer;

import java.util.ArrayList;
import java.util.List;

/** Hands messages to operators. All participants build the same plan in the same order, so their mailboxes match. */
public final class PostOffice {
    /** An operator that gets messages. It must not wait. */
    public interface Recipient {
        void receive(int from, Message message);
    }

    private final Peers peers;
    private final List<Recipient> recipients = new ArrayList<>();

    public PostOffice(Peers peers) {
        this.peers = peers;
    }

    public Peers peers() {
        return peers;
    }

    /** Returns the number of a new mailbox. All are opened before the run starts. */
    public int open(Recipient recipient) {
        recipients.add(recipient);
        return recipients.size() - 1;
    }

    /** A message to oneself is delivered at once, so the caller must hold no lock that its recipient takes. */
    public void send(int to, Message message) {
        if (to == peers.self()) {
            deliver(to, message);
        } else {
            peers.send(to, message);
        }
    }

    public void deliver(int from, Message message) {
        recipients.get(message.mailbox()).receive(from, message);
    }
}
