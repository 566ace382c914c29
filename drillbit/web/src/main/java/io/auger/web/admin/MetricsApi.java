package io.auger.web.admin;

import io.auger.exec.memory.MemoryPool;
import io.auger.sdk.type.Field;
import io.auger.server.session.Services;
import io.auger.server.session.StatementRecord;
import io.auger.web.http.Route;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** This Drillbit's figures, as JSON and for Prometheus, and its threads. */
public final class MetricsApi {
    /** @param name ends in {@code _total} if it only ever grows */
    private record Metric(String name, String help, Supplier<Number> value) {
        boolean isCounter() {
            return name.endsWith("_total");
        }
    }

    private final List<Metric> metrics = new ArrayList<>();

    public MetricsApi(Services services) {
        Runtime runtime = Runtime.getRuntime();
        MemoryPool pool = services.executor().memory();
        add("queries_running", "Statements that this Drillbit is the foreman of", services.activity()::runningCount);
        add("queries_queued", "Queries that wait for memory", services.queue()::waiting);
        add("fragments_running", "Distributed queries that this Drillbit has a part in", services.cluster()::runCount);
        for (StatementRecord.State state : EnumSet.complementOf(EnumSet.of(StatementRecord.State.RUNNING))) {
            String name = Field.fold(state.name());
            LongAdder count = new LongAdder();
            services.activity().onEnd(statement -> count.add(statement.state() == state ? 1 : 0));
            add("queries_" + name + "_total", "Statements " + name, count::sum);
        }
        add("memory_reserved_bytes", "Memory that queries hold", pool::reserved);
        add("memory_pool_bytes", "Memory that queries may hold before they spill", pool::capacity);
        add("heap_used_bytes", "Heap in use, with garbage", () -> runtime.totalMemory() - runtime.freeMemory());
        add("heap_max_bytes", "The largest heap", runtime::maxMemory);
        add(
                "gc_seconds_total",
                "Time spent collecting garbage",
                () -> ManagementFactory.getGarbageCollectorMXBeans().stream()
                                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                                .sum()
                        / 1000.0);
        add("threads", "Live threads", () -> ManagementFactory.getThreadMXBean().getThreadCount());
        add(
                "uptime_seconds",
                "Time since the process started",
                () -> ManagementFactory.getRuntimeMXBean().getUptime() / 1000);
    }

    private void add(String name, String help, Supplier<Number> value) {
        metrics.add(new Metric("auger_" + name, help, value));
    }

    public List<Route> routes() {
        return List.of(
                Route.get(
                        "/status/metrics",
                        Route.Access.USERS,
                        request -> Map.of("gauges", asJson(false, "value"), "counters", asJson(true, "count"))),
                new Route("GET", "/metrics", Route.Access.USERS, false, request -> request.sendText(forPrometheus())),
                new Route(
                        "GET", "/status/threads", Route.Access.ADMINS, false, request -> request.sendText(threads())));
    }

    private Map<String, Object> asJson(boolean counters, String valueKey) {
        Map<String, Object> json = new LinkedHashMap<>();
        metrics.stream()
                .filter(metric -> metric.isCounter() == counters)
                .forEach(metric -> json.put(metric.name, Map.of(valueKey, metric.value.get(), "help", metric.help)));
        return json;
    }

    private String forPrometheus() {
        return metrics.stream()
                .map(metric -> "# HELP %1$s %2$s\n# TYPE %1$s %3$s\n%1$s %4$s\n"
                        .formatted(
                                metric.name, metric.help, metric.isCounter() ? "counter" : "gauge", metric.value.get()))
                .collect(Collectors.joining());
    }

    private static String threads() {
        StringBuilder text = new StringBuilder();
        for (ThreadInfo thread : ManagementFactory.getThreadMXBean().dumpAllThreads(false, false)) {
            text.append('"')
                    .append(thread.getThreadName())
                    .append("\" ")
                    .append(thread.getThreadState())
                    .append('\n');
            Arrays.stream(thread.getStackTrace())
                    .forEach(frame -> text.append("    at ").append(frame).append('\n'));
            text.append('\n');
        }
        return text.toString();
    }
}
