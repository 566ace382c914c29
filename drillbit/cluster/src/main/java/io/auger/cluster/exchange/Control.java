package io.auger.cluster.exchange;

import io.auger.discovery.Endpoint;
import io.auger.exec.peer.Participant;
import io.auger.exec.pipeline.Measurements;
import java.io.Serializable;
import java.util.List;

/** What participants tell each other about a run as a whole. */
sealed interface Control extends Serializable {

    /**
     * From the foreman, first of all.
     *
     * @param plan serialized once for all, and read on a thread that may take its time
     */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Start(
            byte[] plan,
            List<Participant> participants,
            List<Endpoint> endpoints,
            int self,
            int maxThreads,
            int batchRows,
            boolean spillsAlways)
            implements Control {}

    /** To the foreman: the sender has done its part or was stopped, and holds nothing any more. */
    record Done(List<Measurements> measurements) implements Control {}

    /** To the foreman. */
    record Failed(String message) implements Control {}

    /** To the foreman: the sender cannot reach another participant. */
    record Lost(int participant, String reason) implements Control {}
}
