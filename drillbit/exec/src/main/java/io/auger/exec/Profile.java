package io.auger.exec;

import io.auger.exec.peer.Participant;
import io.auger.exec.pipeline.Measurements;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.PlanText;
import java.time.Instant;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a run's operators did.
 *
 * @param measurements for each participant, those of each operator; none if the participant has not reported
 * @param operatorOf a node's position among the operators
 */
public record Profile(
        PlanNode plan,
        Instant start,
        List<Participant> participants,
        List<List<Measurements>> measurements,
        ToIntFunction<PlanNode> operatorOf) {

    /** One node's work on all Drillbits. */
    public Measurements of(PlanNode node) {
        return sum(IntStream.range(0, participants.size()).mapToObj(participant -> of(node, participant)));
    }

    public Measurements of(PlanNode node, int participant) {
        int operator = operatorOf.applyAsInt(node);
        List<Measurements> reported = measurements.get(participant);
        return operator < 0 || reported.isEmpty() ? Measurements.NONE : reported.get(operator);
    }

    /** One Drillbit's work on all nodes. */
    public Measurements of(int participant) {
        return sum(measurements.get(participant).stream());
    }

    private static Measurements sum(Stream<Measurements> parts) {
        return parts.reduce(Measurements.NONE, Measurements::plus);
    }

    /** The plan with each node's work, and then each Drillbit's if there are several. */
    public String text() {
        StringBuilder text = new StringBuilder(PlanText.of(plan, node -> "  (" + of(node) + ")"));
        for (int i = 0; participants.size() > 1 && i < participants.size(); i++) {
            text.append("Drillbit ")
                    .append(i)
                    .append(" on ")
                    .append(participants.get(i).host())
                    .append("  (")
                    .append(of(i).costs())
                    .append(")\n");
        }
        return text.toString();
    }
}
