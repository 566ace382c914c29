package io.auger.cluster.exchange;

import io.auger.exec.peer.Participant;
import io.auger.sdk.AugerException;
import java.util.concurrent.CompletableFuture;
import org.slf4j.LoggerFactory;

/** This Drillbit's part in one run of a plan, as the network sees it. None of these methods may wait. */
interface Run {
    /** @param message a {@link Message} or a {@link Control} */
    void receive(int from, Object message);

    /** A stream to or from a participant broke. */
    void onLost(int participant, String reason);

    /** What a participant sent cannot be understood. */
    void onGarbled(RuntimeException failure);

    /** A participant has closed its stream. Returns what completes when that may be answered. */
    default CompletableFuture<?> onClosed(int participant) {
        return CompletableFuture.completedFuture(true);
    }

    /** Completes with the reason if a participant's stream has to be broken off, as the only way left to tell it. */
    default CompletableFuture<String> refusalOf(int participant) {
        return new CompletableFuture<>();
    }

    /** A failure as the user is to see it. */
    static String explain(Throwable failure, Participant where) {
        if (failure instanceof AugerException) {
            return String.valueOf(failure.getMessage());
        }
        LoggerFactory.getLogger(Run.class).error("Internal error", failure);
        return "Internal error on the Drillbit on " + where.host() + ", please report it: " + failure;
    }
}
