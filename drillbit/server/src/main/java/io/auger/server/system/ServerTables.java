package io.auger.server.system;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.auger.plan.node.Lists;
import io.auger.sdk.type.Field;
import io.auger.server.config.Json;
import io.auger.server.session.Services;
import io.auger.server.session.SessionState;
import io.auger.server.session.StatementRecord;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The built-in tables of {@code sys} that describe this server and what it is doing. */
public final class ServerTables {
    private static final String DRILLBITS = "drillbits";
    private static final String PROFILE = "queryId, startTime:TIMESTAMP, foreman, fragments:BIGINT, user, queue,"
            + " planTime:BIGINT, queueTime:BIGINT, executeTime:BIGINT, totalTime:BIGINT, state, pluginCount:BIGINT,"
            + " pluginList, query";

    private record Address(String host, int port) {}

    private ServerTables() {}

    /** Clients compare it with Drill's versions, so it starts with the one that Auger matches. */
    public static String version() {
        return "1.22.0-auger-"
                + requireNonNullElse(ServerTables.class.getPackage().getImplementationVersion(), "0.0.0");
    }

    public static List<?> embeddedDrillbit(int httpPort) {
        return RowsTable.row("localhost", 0, 0, 0, httpPort, true, version(), "ONLINE");
    }

    static void addTo(SystemTables tables) {
        tables.addBuiltIn(
                DRILLBITS,
                "hostname, user_port:INT, control_port:INT, data_port:INT, http_port:INT, current:BOOLEAN, version, state",
                session -> List.of(embeddedDrillbit(0)));
        tables.addBuiltIn(
                "version",
                "version, commit_id, commit_message, commit_time, build_email, build_time",
                session -> List.of(RowsTable.row(version(), null, null, null, null, null)));
        tables.addBuiltIn(
                "memory",
                "hostname, user_port:BIGINT, heap_current:BIGINT, heap_max:BIGINT, direct_current:BIGINT,"
                        + " jvm_direct_current:BIGINT, direct_max:BIGINT, reserved_by_queries:BIGINT",
                session -> List.of(memory(
                        addressOf(session),
                        session.services().executor().memory().reserved())));
        tables.addBuiltIn(
                "threads",
                "hostname, user_port:BIGINT, total_threads:BIGINT, busy_threads:BIGINT, running_fragments:BIGINT, queued_queries:BIGINT",
                session -> List.of(threads(addressOf(session), session.services())));
        ExtensionTables.addTo(tables);
        tables.addBuiltIn(
                "connections",
                "user, client, drillbit, established:TIMESTAMP, duration, queries:INT, isAuthenticated:BOOLEAN,"
                        + " isEncrypted:BOOLEAN, usingSSL:BOOLEAN, session",
                ServerTables::connections);
        tables.addBuiltIn("profiles", PROFILE, ServerTables::profiles);
        tables.addBuiltIn(
                "profiles_json",
                "queryId, json",
                session -> Lists.map(session.services().activity().statements(session), ServerTables::profileAsJson));
        // No statement makes an alias, but tools that list them expect the tables.
        for (String aliases : List.of("storage_aliases", "table_aliases")) {
            tables.addBuiltIn(aliases, "alias, name, user, isPublic:BOOLEAN", session -> List.of());
        }
    }

    private static Address addressOf(SessionState session) {
        RowsTable drillbits = requireNonNull(session.services().systemTables().find(DRILLBITS, session));
        int current = Field.indexOf(drillbits.fields(), "current");
        return drillbits.rows().stream()
                .filter(row -> Boolean.TRUE.equals(row.get(current)))
                .map(row -> new Address((String) row.get(0), ((Number) row.get(1)).intValue()))
                .findFirst()
                .orElse(new Address("localhost", 0));
    }

    private static List<?> memory(Address address, long reserved) {
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        long direct = ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                .filter(pool -> pool.getName().equals("direct"))
                .mapToLong(BufferPoolMXBean::getMemoryUsed)
                .sum();
        long directLimit =
                Long.parseLong(ManagementFactory.getPlatformMXBean(com.sun.management.HotSpotDiagnosticMXBean.class)
                        .getVMOption("MaxDirectMemorySize")
                        .getValue());
        return List.of(
                address.host(),
                address.port(),
                heap.getUsed(),
                heap.getMax(),
                direct,
                direct,
                directLimit == 0 ? heap.getMax() : directLimit,
                reserved);
    }

    private static List<?> threads(Address address, Services services) {
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        long busy = threads.stream()
                .filter(thread -> thread.getState() == Thread.State.RUNNABLE)
                .count();
        return List.of(
                address.host(),
                address.port(),
                threads.size(),
                busy,
                services.cluster().runCount(),
                services.queue().waiting());
    }

    private static List<List<?>> connections(SessionState viewer) {
        String host = addressOf(viewer).host();
        return Lists.map(viewer.services().activity().sessions(viewer), session -> {
            Duration age = Duration.between(session.opened(), Instant.now());
            return RowsTable.row(
                    session.user(),
                    null,
                    host,
                    session.opened(),
                    age.toHours() + " hr " + age.toMinutesPart() + " min " + age.toSecondsPart() + " sec",
                    session.statementCount(),
                    session.isAuthenticated(),
                    null,
                    null,
                    session.id());
        });
    }

    private static List<List<?>> profiles(SessionState viewer) {
        String host = addressOf(viewer).host();
        return Lists.map(
                viewer.services().activity().statements(viewer),
                statement -> RowsTable.row(
                        statement.id(),
                        statement.start(),
                        host,
                        null,
                        statement.user(),
                        null,
                        null,
                        0,
                        null,
                        statement.duration().toMillis(),
                        statement.state().name(),
                        null,
                        null,
                        statement.sql()));
    }

    private static List<?> profileAsJson(StatementRecord statement) {
        long start = statement.start().toEpochMilli();
        Map<String, Object> profile = new TreeMap<>(Map.of(
                "queryId", statement.id(),
                "start", start,
                "end", start + statement.duration().toMillis(),
                "user", statement.user(),
                "state", statement.state().name(),
                "query", statement.sql()));
        return List.of(statement.id(), Json.compact(profile));
    }
}
