package io.auger.server.foreman;

import io.auger.exec.Execution;
import io.auger.exec.Executor;
import io.auger.exec.peer.Participant;
import io.auger.exec.peer.Peers;
import io.auger.plan.node.PlanNode;
import java.util.List;

/** The Drillbits that a foreman can call on. */
public interface Cluster {
    /** Embedded mode: a cluster of one. */
    Cluster OF_ONE = new Cluster() {
        @Override
        public List<Participant> participants() {
            return Peers.ALONE.participants();
        }

        @Override
        public Execution start(PlanNode plan, Executor.Settings settings, List<Participant> participants) {
            throw new IllegalStateException("A cluster of one has nobody to share a plan with");
        }
    };

    /** How many distributed queries this Drillbit has a part in. */
    default int runCount() {
        return 0;
    }

    /** Those that take work now, after this one. */
    List<Participant> participants();

    /** Starts a plan with exchanges on all of these, the first of which is this Drillbit. */
    Execution start(PlanNode plan, Executor.Settings settings, List<Participant> participants);
}
