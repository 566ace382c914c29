package io.auger.server.system;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/** The built-in tables of {@code sys} that describe the server. */
public final class ServerTables {
    private ServerTables() {}

    public static String version() {
        return requireNonNullElse(ServerTables.class.getPackage().getImplementationVersion(), "0.0.0");
    }

    static void addTo(SystemTables tables) {
        tables.addBuiltIn(
                "drillbits",
                "hostname, user_port:INT, control_port:INT, data_port:INT, http_port:INT, current:BOOLEAN, version, state",
                session -> List.of(RowsTable.row("localhost", 0, 0, 0, 0, true, version(), "ONLINE")));
    }
}
