package io.auger.exec.peer;

import io.auger.exec.pipeline.Measurements;
import java.util.List;

/** One run's participants, as one of them sees it. They are known by their positions. */
public interface Peers {
    int FOREMAN = 0;

    /** For a run that needs no other Drillbit. */
    Peers ALONE = new Peers() {
        @Override
        public List<Participant> participants() {
            return List.of(new Participant("", "localhost", "", 0));
        }

        @Override
        public int self() {
            return FOREMAN;
        }

        @Override
        public void send(int to, Message message) {
            throw new IllegalArgumentException("There is no participant " + to);
        }
    };

    List<Participant> participants();

    int self();

    /** Queues a message for another participant, who gets messages in the order of these calls. It never waits. */
    void send(int to, Message message);

    /** What each operator did on another participant, if that is known to the foreman.  */
    default List<Measurements> measurementsOf(int participant) {
        return List.of();
    }

    /** Ends the run on the other participants, if this is the foreman, and waits a little for their reports. */
    default void close() {}

    default int count() {
        return participants().size();
    }

    default boolean isForeman() {
        return self() == FOREMAN;
    }
}
