package io.auger.flightsql;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import io.auger.flight.Frame;
import io.auger.flightsql.metadata.ClientSchemas;
import io.auger.flightsql.metadata.Listing;
import io.auger.flightsql.metadata.Listings;
import io.auger.plan.expression.Literal;
import io.auger.sdk.AugerException;
import io.auger.server.statement.Effect;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import java.time.Duration;
import java.util.List;
import org.apache.arrow.flight.impl.Flight.FlightDescriptor;
import org.apache.arrow.flight.impl.Flight.FlightEndpoint;
import org.apache.arrow.flight.impl.Flight.FlightInfo;
import org.apache.arrow.flight.impl.Flight.PollInfo;
import org.apache.arrow.flight.impl.Flight.SchemaResult;
import org.apache.arrow.flight.impl.Flight.Ticket;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandPreparedStatementQuery;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementQuery;
import org.apache.arrow.flight.sql.impl.FlightSql.TicketStatementQuery;
import org.jspecify.annotations.Nullable;

/** The commands that give rows: asked for in one call, and fetched in another. */
final class Commands {
    private static final Duration LONGEST_POLL = Duration.ofSeconds(1);

    private Commands() {}

    /** A query's reply comes at once, with no schema: its types are not yet proven, and the client may want to cancel. */
    static void getFlightInfo(Call<FlightDescriptor, FlightInfo> call)
            throws InterruptedException, InvalidProtocolBufferException {
        Any command = Any.parseFrom(call.request().getCmd());
        Job job = start(call, command);
        call.send(job != null ? info(call.request(), ticket(job)).build() : listingInfo(call, command));
    }

    static void pollFlightInfo(Call<FlightDescriptor, PollInfo> call)
            throws InterruptedException, InvalidProtocolBufferException {
        Any command = Any.parseFrom(call.request().getCmd());
        Job job = command.is(TicketStatementQuery.class) ? call.client().job(handle(command)) : start(call, command);
        PollInfo.Builder poll = PollInfo.newBuilder();
        if (job == null) {
            poll.setInfo(listingInfo(call, command)).setProgress(1);
        } else if (job.query().awaitStart(LONGEST_POLL)) {
            poll.setInfo(info(call.request(), ticket(job)).setSchema(schemaOnceStarted(job)))
                    .setProgress(1);
        } else {
            job.renew();
            poll.setInfo(info(call.request(), ticket(job)))
                    .setFlightDescriptor(
                            call.request().toBuilder().setCmd(ticket(job).toByteString()))
                    .setProgress(job.query().progress());
        }
        call.send(poll.build());
    }

    static void getSchema(Call<FlightDescriptor, SchemaResult> call)
            throws InterruptedException, InvalidProtocolBufferException {
        Any command = Any.parseFrom(call.request().getCmd());
        Client.Prepared statement = statement(call.client(), command);
        ByteString schema = statement == null
                ? ClientSchemas.embedded(listing(call, command).schema())
                : ClientSchemas.embedded(
                        call.client().session().describe(statement.sql()).columns());
        call.send(SchemaResult.newBuilder().setSchema(schema).build());
    }

    static void doGet(Call<Ticket, Frame> call) throws InterruptedException, InvalidProtocolBufferException {
        Any ticket = Any.parseFrom(call.request().getTicket());
        if (ticket.is(TicketStatementQuery.class)) {
            try (Job job = call.client().job(handle(ticket)).claim(call)) {
                job.sendRows(call, () -> ByteString.EMPTY);
            }
        } else {
            Listing listing = listing(call, ticket);
            Frame rows = Frame.of(listing.batch());
            call.send(Frame.of(listing.schema()));
            call.send(rows);
        }
    }

    static ByteString handle(Any ticket) throws InvalidProtocolBufferException {
        return ticket.unpack(TicketStatementQuery.class).getStatementHandle();
    }

    static StatusRuntimeException unsupported(String what) {
        return Status.UNIMPLEMENTED
                .withDescription(what.substring(what.lastIndexOf('.') + 1) + " is not supported")
                .asRuntimeException();
    }

    private static Client.@Nullable Prepared statement(Client client, Any command)
            throws InvalidProtocolBufferException {
        if (command.is(CommandStatementQuery.class)) {
            return new Client.Prepared(
                    command.unpack(CommandStatementQuery.class).getQuery(), List.of(List.of()));
        }
        return command.is(CommandPreparedStatementQuery.class)
                ? client.prepared(
                        command.unpack(CommandPreparedStatementQuery.class).getPreparedStatementHandle())
                : null;
    }

    /** A statement with an effect has had it by the time this returns, since its client may never fetch the reply. */
    private static @Nullable Job start(Call<?, ?> call, Any command) throws InvalidProtocolBufferException {
        Client.Prepared statement = statement(call.client(), command);
        if (statement == null) {
            return null;
        }
        List<Literal> parameters = Uploads.onlyRow(statement.parameters());
        boolean hasEffect = call.client().session().effectOf(statement.sql()) != Effect.NONE;
        Job job = call.client().start(statement.sql(), parameters);
        call.whenCancelled(job::close);
        if (hasEffect) {
            schemaOnceStarted(job);
        }
        return job;
    }

    private static ByteString schemaOnceStarted(Job job) {
        try {
            return ClientSchemas.embedded(job.query().columns());
        } catch (AugerException e) {
            job.close();
            throw e;
        }
    }

    private static Listing listing(Call<?, ?> call, Any command) throws InvalidProtocolBufferException {
        Listing listing = Listings.of(command, call.client().session());
        if (listing == null) {
            throw unsupported(command.getTypeUrl());
        }
        return listing;
    }

    private static FlightInfo listingInfo(Call<FlightDescriptor, ?> call, Any command)
            throws InvalidProtocolBufferException {
        return info(call.request(), command)
                .setSchema(ClientSchemas.embedded(listing(call, command).schema()))
                .build();
    }

    private static Any ticket(Job job) {
        return Any.pack(TicketStatementQuery.newBuilder()
                .setStatementHandle(job.handle())
                .build());
    }

    private static FlightInfo.Builder info(FlightDescriptor descriptor, Any ticket) {
        return FlightInfo.newBuilder()
                .setFlightDescriptor(descriptor)
                .addEndpoint(FlightEndpoint.newBuilder()
                        .setTicket(Ticket.newBuilder().setTicket(ticket.toByteString())))
                .setOrdered(true)
                .setTotalRecords(-1)
                .setTotalBytes(-1);
    }
}
