package io.auger.flightsql;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.auger.flight.DriverProtocol;
import io.auger.flight.SessionSettings;
import io.auger.flightsql.metadata.ClientSchemas;
import io.auger.flightsql.metadata.Listings;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.statement.Description;
import io.auger.server.statement.Effect;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.arrow.flight.impl.Flight.Action;
import org.apache.arrow.flight.impl.Flight.ActionType;
import org.apache.arrow.flight.impl.Flight.CancelFlightInfoRequest;
import org.apache.arrow.flight.impl.Flight.CancelFlightInfoResult;
import org.apache.arrow.flight.impl.Flight.CancelStatus;
import org.apache.arrow.flight.impl.Flight.CloseSessionResult;
import org.apache.arrow.flight.impl.Flight.Empty;
import org.apache.arrow.flight.impl.Flight.FlightEndpoint;
import org.apache.arrow.flight.impl.Flight.Result;
import org.apache.arrow.flight.impl.Flight.SessionOptionValue;
import org.apache.arrow.flight.impl.Flight.SetSessionOptionsRequest;
import org.apache.arrow.flight.impl.Flight.SetSessionOptionsResult;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionClosePreparedStatementRequest;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionCreatePreparedStatementRequest;
import org.apache.arrow.flight.sql.impl.FlightSql.ActionCreatePreparedStatementResult;
import org.apache.arrow.flight.sql.impl.FlightSql.TicketStatementQuery;
import org.jspecify.annotations.Nullable;

/** The actions: preparing, cancelling, and the session's options. */
final class Actions {
    private interface Performer {
        @Nullable
        Message perform(Client client, ByteString body) throws InvalidProtocolBufferException;
    }

    private static final Map<String, Performer> ALL = new TreeMap<>(Map.of(
            "CreatePreparedStatement", Actions::prepare,
            "ClosePreparedStatement", Actions::forget,
            "CancelFlightInfo", Actions::cancel,
            "SetSessionOptions", Actions::setOptions,
            "GetSessionOptions", (client, body) -> client.settings().asOptions().build(),
            "CloseSession", Actions::closeSession));

    private Actions() {}

    static void listActions(Call<Empty, ActionType> call) throws InterruptedException {
        for (String type : ALL.keySet()) {
            call.send(ActionType.newBuilder().setType(type).build());
        }
    }

    static void doAction(Call<Action, Result> call) throws InterruptedException, InvalidProtocolBufferException {
        Performer performer = ALL.get(call.request().getType());
        if (performer == null) {
            throw Commands.unsupported(call.request().getType());
        }
        Message reply = performer.perform(call.client(), call.request().getBody());
        if (reply != null) {
            call.send(Result.newBuilder().setBody(reply.toByteString()).build());
        }
    }

    private static Message prepare(Client client, ByteString body) throws InvalidProtocolBufferException {
        String sql = Any.parseFrom(body)
                .unpack(ActionCreatePreparedStatementRequest.class)
                .getQuery();
        Description description = client.session().describe(sql);
        List<Field> columns = description.columns();
        if (columns.isEmpty() && client.session().effectOf(sql) != Effect.WRITES) {
            columns = DriverProtocol.UNKNOWN_COLUMNS;
        }
        List<Field> parameters = IntStream.range(0, description.parameters().size())
                .mapToObj(i -> new Field("$" + (i + 1), description.parameters().get(i)))
                .toList();
        return Any.pack(ActionCreatePreparedStatementResult.newBuilder()
                .setPreparedStatementHandle(client.prepare(sql))
                .setDatasetSchema(ClientSchemas.embedded(columns))
                .setParameterSchema(ClientSchemas.embedded(parameters))
                .build());
    }

    private static @Nullable Message forget(Client client, ByteString body) throws InvalidProtocolBufferException {
        client.forget(Any.parseFrom(body)
                .unpack(ActionClosePreparedStatementRequest.class)
                .getPreparedStatementHandle());
        return null;
    }

    private static Message cancel(Client client, ByteString body) throws InvalidProtocolBufferException {
        CancelStatus status = CancelStatus.CANCEL_STATUS_NOT_CANCELLABLE;
        for (FlightEndpoint endpoint :
                CancelFlightInfoRequest.parseFrom(body).getInfo().getEndpointList()) {
            Any ticket = Any.parseFrom(endpoint.getTicket().getTicket());
            Job job = ticket.is(TicketStatementQuery.class) ? client.findJob(Commands.handle(ticket)) : null;
            if (job != null) {
                job.close();
                status = CancelStatus.CANCEL_STATUS_CANCELLED;
            }
        }
        return CancelFlightInfoResult.newBuilder().setStatus(status).build();
    }

    private static Message setOptions(Client client, ByteString body) throws InvalidProtocolBufferException {
        SetSessionOptionsResult.Builder result = SetSessionOptionsResult.newBuilder();
        SetSessionOptionsRequest.parseFrom(body).getSessionOptionsMap().forEach((name, value) -> {
            try {
                setOption(client, name, value);
            } catch (AugerException e) {
                result.putErrors(
                        name,
                        SetSessionOptionsResult.Error.newBuilder()
                                .setValue(SetSessionOptionsResult.ErrorValue.INVALID_VALUE)
                                .build());
            }
        });
        return result.build();
    }

    private static void setOption(Client client, String name, SessionOptionValue value) {
        if (name.equals("catalog")) {
            if (!value.getStringValue().equalsIgnoreCase(Listings.CATALOG)) {
                throw new AugerException("The only catalog is " + Listings.CATALOG);
            }
        } else if (name.equals(SessionSettings.SCHEMA)) {
            client.session().use(value.getStringValue());
        } else if (value.getOptionValueCase() == SessionOptionValue.OptionValueCase.OPTIONVALUE_NOT_SET) {
            client.session().resetOption(name);
        } else {
            client.session().setOption(name, SessionSettings.unwrap(value));
        }
    }

    private static Message closeSession(Client client, ByteString body) {
        client.close();
        return CloseSessionResult.newBuilder()
                .setStatus(CloseSessionResult.Status.CLOSED)
                .build();
    }
}
