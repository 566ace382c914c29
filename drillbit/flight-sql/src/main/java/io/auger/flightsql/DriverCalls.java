package io.auger.flightsql;

import com.google.protobuf.InvalidProtocolBufferException;
import io.auger.flight.DriverProtocol;
import io.auger.flight.DriverProtocol.Refusal;
import io.auger.flight.Frame;
import io.auger.flight.SessionSettings;
import io.auger.server.statement.Effect;
import java.time.Duration;
import java.util.concurrent.Future;
import org.apache.arrow.flight.impl.Flight.HandshakeRequest;
import org.apache.arrow.flight.impl.Flight.HandshakeResponse;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementQuery;

/** The server's side of {@link DriverProtocol}. */
final class DriverCalls {
    private static final Duration PROGRESS_PERIOD = Duration.ofMillis(200);

    private DriverCalls() {}

    /** Other clients shake hands too, and want only the token in the reply's headers. */
    static void handshake(Call<HandshakeRequest, HandshakeResponse> call) throws InterruptedException {
        for (HandshakeRequest request : call.requests()) {
            SessionSettings wanted = SessionSettings.decode(request.getPayload());
            if (wanted != null) {
                call.client().adopt(wanted);
                call.send(HandshakeResponse.newBuilder()
                        .setPayload(call.client().settings().encode())
                        .build());
            }
        }
    }

    static void exchange(Call<Frame, Frame> call) throws InterruptedException, InvalidProtocolBufferException {
        Client client = call.client();
        String sql = Uploads.command(call).unpack(CommandStatementQuery.class).getQuery();
        if (!call.request().note().equals(DriverProtocol.MAY_WRITE)
                && client.session().effectOf(sql) == Effect.WRITES) {
            throw Refusal.WRITES.exception();
        }
        try (Job job =
                client.start(sql, Uploads.onlyRow(Uploads.parameters(call))).claim(call)) {
            Future<?> reports = call.workload()
                    .every(
                            PROGRESS_PERIOD,
                            () -> call.offer(DriverProtocol.progress(job.query().progress())));
            try {
                job.sendRows(call, () -> client.settings().encode());
            } finally {
                reports.cancel(false);
            }
        }
    }
}
