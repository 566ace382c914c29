package io.auger.web.profile;

import io.auger.exec.Profile;
import io.auger.exec.peer.Participant;
import io.auger.exec.pipeline.Measurements;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.SharedNode;
import io.auger.server.session.StatementRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A statement's profile as JSON's maps and lists, with the keys that Drill's clients read. */
final class ProfileDocument {
    private static final int MAX_OPERATORS = 1000;
    private static final int MAX_DESCRIPTION = 2000;

    private final Profile profile;
    private final List<Map<String, Object>> operators = new ArrayList<>();
    private final Set<Integer> sharedInputsShown = new HashSet<>();

    private ProfileDocument(Profile profile) {
        this.profile = profile;
    }

    static Map<String, Object> of(StatementRecord statement, String foreman) {
        Map<String, Object> document = new LinkedHashMap<>();
        long start = statement.start().toEpochMilli();
        document.putAll(Map.of(
                "id",
                statement.id(),
                "queryId",
                statement.id(),
                "type",
                "SQL",
                "query",
                statement.sql(),
                "user",
                statement.user()));
        document.putAll(Map.of(
                "foreman",
                foreman,
                "state",
                statement.state().name(),
                "start",
                start,
                "end",
                start + statement.duration().toMillis()));
        String error = statement.error();
        if (error != null) {
            document.putAll(Map.of("error", error, "verboseError", error));
        }
        StatementRecord.Running running = statement.running();
        Profile profile = running == null ? null : running.profileSoFar();
        if (running != null && profile != null) {
            ProfileDocument plan = new ProfileDocument(profile);
            plan.add(profile.plan(), 0, -1);
            document.putAll(Map.of(
                    "planEnd", profile.start().toEpochMilli(), "progress", running.progress(), "plan", plan.text()));
            document.putAll(Map.of("operators", plan.operators, "drillbits", plan.drillbits()));
        }
        return document;
    }

    private void add(PlanNode node, int depth, int parent) {
        if (operators.size() == MAX_OPERATORS) {
            return;
        }
        int id = operators.size();
        String description = node.describe();
        Map<String, Object> operator = figuresOf(profile.of(node));
        operator.putAll(Map.of(
                "parent",
                parent,
                "depth",
                depth,
                "description",
                description.substring(0, Math.min(description.length(), MAX_DESCRIPTION))));
        operator.put(
                "spans",
                IntStream.range(0, profile.participants().size())
                        .mapToObj(drillbit -> profile.of(node, drillbit))
                        .map(work -> work.lastMillis() < work.firstMillis()
                                ? List.of()
                                : List.of(work.firstMillis(), work.lastMillis()))
                        .toList());
        operators.add(operator);
        if (!(node instanceof SharedNode shared) || sharedInputsShown.add(shared.id())) {
            node.inputs().forEach(input -> add(input, depth + 1, id));
        }
    }

    private String text() {
        return operators.stream()
                .map(operator ->
                        "  ".repeat((Integer) operator.getOrDefault("depth", 0)) + operator.get("description") + "\n")
                .collect(Collectors.joining());
    }

    private List<Map<String, Object>> drillbits() {
        List<Map<String, Object>> drillbits = new ArrayList<>();
        for (Participant participant : profile.participants()) {
            Map<String, Object> drillbit = figuresOf(profile.of(drillbits.size()));
            drillbit.put("host", participant.host());
            drillbits.add(drillbit);
        }
        return drillbits;
    }

    private static Map<String, Object> figuresOf(Measurements work) {
        return new TreeMap<>(Map.of(
                "rows", work.rows(),
                "nanos", work.nanos(),
                "peakBytes", work.peakBytes(),
                "bytesRead", work.bytesRead(),
                "bytesReadRemotely", work.bytesReadRemotely(),
                "bytesSent", work.bytesSent(),
                "bytesSpilled", work.bytesSpilled()));
    }
}
