package io.auger.server.statement;

import static java.util.Objects.requireNonNull;

import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.PlanText;
import io.auger.plan.node.SharedNode;
import io.auger.planner.QueryPlanner;
import io.auger.planner.parse.Statement;
import io.auger.server.config.Json;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.system.RowsTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/** EXPLAIN and EXPLAIN ANALYZE. */
record Explanation(Foreman foreman) {
    Result of(Statement.Explain explain) throws IOException, InterruptedException {
        QueryPlanner planner = foreman.plannerFor(explain.query(), 0);
        AtomicReference<PlanNode> root = new AtomicReference<>();
        String text;
        if (explain.analyze()) {
            Result result = foreman.execute(planner, plan -> {
                root.set(plan.root());
                return plan.root();
            });
            while (result.next() != null) {
                // Only the statistics are wanted.
            }
            text = foreman.profile();
        } else {
            root.set(foreman.asItWouldRun(planner));
            text = PlanText.of(requireNonNull(root.get()), node -> "");
        }
        String json = Json.indented(Map.of("graph", graphOf(requireNonNull(root.get()))));
        return Result.of(RowsTable.fields("text, json"), List.of(List.of(text, json)));
    }

    /** The operators, each after its inputs, which it names by their ids. */
    private static List<Object> graphOf(PlanNode root) {
        List<Object> graph = new ArrayList<>();
        add(root, graph, new HashMap<>());
        return graph;
    }

    private static int add(PlanNode node, List<Object> graph, Map<Integer, Integer> idsOfShared) {
        Integer known = node instanceof SharedNode shared ? idsOfShared.get(shared.id()) : null;
        if (known != null) {
            return known;
        }
        List<Integer> inputs = Lists.map(node.inputs(), input -> add(input, graph, idsOfShared));
        Map<String, Object> operator = new LinkedHashMap<>();
        operator.put("@id", graph.size());
        operator.put("pop", node.getClass().getSimpleName().replace("Node", ""));
        operator.put("description", node.describe());
        operator.put("columns", Lists.map(node.outputs(), output -> output.name() + " " + output.type()));
        operator.put("inputs", inputs);
        if (node instanceof SharedNode shared) {
            idsOfShared.put(shared.id(), graph.size());
        }
        graph.add(operator);
        return graph.size() - 1;
    }
}
