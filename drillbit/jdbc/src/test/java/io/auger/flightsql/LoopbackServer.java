package io.auger.flightsql;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A Drillbit and its Flight SQL server, on a free port. */
public final class LoopbackServer implements AutoCloseable {
    public final Drillbit drillbit;
    public final FlightSqlServer server;
    private final int port;

    public LoopbackServer(Path state, Map<String, String> settings) {
        this(state, settings, Admission.sameOsUser());
    }

    public LoopbackServer(Path state, Map<String, String> settings, Admission admission) {
        Map<String, String> all = new HashMap<>(settings);
        all.put("drill.exec.sys.store.provider.local.path", state.toString());
        drillbit = Drillbit.start(all);
        server = FlightSqlServer.start(drillbit, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), admission);
        port = server.port();
    }

    /** A query of one text column, s, whose rows number the product of the arguments. */
    public static String rows(int some, int times) {
        String repeated = "(SELECT FLATTEN(SPLIT(REPEAT('abcd,', %d) || 'abcd', ',')) AS s)";
        return "SELECT a.s || b.s AS s FROM " + repeated.formatted(some - 1) + " a, " + repeated.formatted(times - 1)
                + " b";
    }

    public static void await(BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + Duration.ofSeconds(60).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - deadline)
                    .as("time past the deadline")
                    .isNegative();
            Thread.sleep(10);
        }
    }

    public int port() {
        return port;
    }

    public String address() {
        return "127.0.0.1:" + port;
    }

    public void awaitNothingLeft() throws InterruptedException {
        await(() -> server.sessionCount() == 0 && !server.hasRunningQueries() && drillbit.reservedMemory() == 0);
        await(() -> Thread.getAllStackTraces().values().stream()
                .flatMap(Arrays::stream)
                .noneMatch(frame -> frame.getClassName().equals(Call.class.getName())));
    }

    @Override
    public void close() {
        server.close();
        drillbit.close();
    }
}
