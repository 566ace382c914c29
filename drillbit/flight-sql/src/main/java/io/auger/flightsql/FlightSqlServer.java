package io.auger.flightsql;

import io.auger.flight.FlightMethods;
import io.auger.flight.Transport;
import io.auger.sdk.AugerException;
import io.auger.server.Drillbit;
import io.auger.server.admission.Admission;
import io.grpc.MethodDescriptor;
import io.grpc.Server;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Serves a Drillbit to clients. */
public final class FlightSqlServer implements AutoCloseable {
    /** The most that a client may send in one call. */
    static final int MAX_REQUEST_BYTES = 64 << 20;

    private static final String PATIENCE_SETTING = "auger.client.stall_timeout_ms";

    private final Workload workload;
    private final Sessions sessions;
    private final Server server;

    private FlightSqlServer(Drillbit drillbit, InetSocketAddress address, Admission admission) {
        long patience = drillbit.services()
                .boot()
                .number(PATIENCE_SETTING, Duration.ofMinutes(30).toMillis());
        workload = new Workload(Duration.ofMillis(patience));
        sessions = new Sessions(drillbit, admission, workload);
        server = Transport.server(address)
                .maxInboundMessageSize(MAX_REQUEST_BYTES)
                .directExecutor()
                .addTransportFilter(sessions)
                .addService(service())
                .build();
    }

    /** @param address port 0 picks a free one */
    public static FlightSqlServer start(Drillbit drillbit, InetSocketAddress address, Admission admission) {
        FlightSqlServer started = new FlightSqlServer(drillbit, address, admission);
        try {
            started.server.start();
            return started;
        } catch (IOException e) {
            started.close();
            Throwable reason = e.getCause() == null ? e : e.getCause();
            throw new AugerException(
                    "Cannot listen for clients on port " + address.getPort() + ": " + reason.getMessage(), e);
        }
    }

    private ServerServiceDefinition service() {
        return ServerServiceDefinition.builder(FlightMethods.SERVICE)
                .addMethod(admitted(FlightMethods.HANDSHAKE, DriverCalls::handshake))
                .addMethod(admitted(FlightMethods.DO_EXCHANGE, DriverCalls::exchange))
                .addMethod(admitted(FlightMethods.GET_FLIGHT_INFO, Commands::getFlightInfo))
                .addMethod(admitted(FlightMethods.POLL_FLIGHT_INFO, Commands::pollFlightInfo))
                .addMethod(admitted(FlightMethods.GET_SCHEMA, Commands::getSchema))
                .addMethod(admitted(FlightMethods.DO_GET, Commands::doGet))
                .addMethod(admitted(FlightMethods.DO_PUT, Uploads::doPut))
                .addMethod(admitted(FlightMethods.DO_ACTION, Actions::doAction))
                .addMethod(admitted(FlightMethods.LIST_ACTIONS, Actions::listActions))
                .build();
    }

    private <Q, R> ServerMethodDefinition<Q, R> admitted(MethodDescriptor<Q, R> method, Call.Handler<Q, R> handler) {
        return ServerMethodDefinition.create(
                method, (call, headers) -> new Call<>(call, workload, handler).begin(sessions, headers));
    }

    public int port() {
        return server.getPort();
    }

    /** Whether any statement is running, or has rows that its client has yet to take. */
    public boolean hasRunningQueries() {
        return workload.isBusy();
    }

    public int sessionCount() {
        return sessions.count();
    }

    /** Refuses new statements and sessions from now on, so that drivers go to another Drillbit. */
    public void drain() {
        workload.drain();
    }

    /** Ends every connection and its session. The Drillbit stays open. */
    @Override
    public void close() {
        drain();
        try {
            // The last rows of a finished query may still be on their way.
            if (workload.isBusy() || !server.shutdown().awaitTermination(5, TimeUnit.SECONDS)) {
                server.shutdownNow().awaitTermination(5, TimeUnit.SECONDS);
            }
            workload.close();
        } catch (InterruptedException e) {
            server.shutdownNow();
            Thread.currentThread().interrupt();
        }
    }
}
