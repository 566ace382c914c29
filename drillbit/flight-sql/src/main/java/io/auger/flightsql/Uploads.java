package io.auger.flightsql;

import com.google.protobuf.Any;
import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import io.auger.arrow.ArrowMessage;
import io.auger.arrow.BatchDecoder;
import io.auger.flight.Frame;
import io.auger.plan.expression.Literal;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flight.impl.Flight.FlightDescriptor;
import org.apache.arrow.flight.impl.Flight.PutResult;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandPreparedStatementQuery;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandPreparedStatementUpdate;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandStatementUpdate;
import org.apache.arrow.flight.sql.impl.FlightSql.DoPutUpdateResult;

/** The commands that come with parameters: binding them for a query, and running an update for each row of them. */
final class Uploads {
    private static final int MAX_PARAMETER_ROWS = 100_000;

    private Uploads() {}

    static void doPut(Call<Frame, PutResult> call) throws InterruptedException, InvalidProtocolBufferException {
        Any command = command(call);
        if (command.is(CommandPreparedStatementQuery.class)) {
            ByteString handle =
                    command.unpack(CommandPreparedStatementQuery.class).getPreparedStatementHandle();
            call.client().bind(handle, parameters(call));
        } else if (command.is(CommandPreparedStatementUpdate.class)) {
            ByteString handle =
                    command.unpack(CommandPreparedStatementUpdate.class).getPreparedStatementHandle();
            update(call, call.client().prepared(handle).sql());
        } else if (command.is(CommandStatementUpdate.class)) {
            update(call, command.unpack(CommandStatementUpdate.class).getQuery());
        } else {
            throw Commands.unsupported(command.getTypeUrl());
        }
    }

    private static void update(Call<Frame, PutResult> call, String sql) throws InterruptedException {
        long written = 0;
        for (List<Literal> parameters : parameters(call)) {
            try (Job job = call.client().start(sql, parameters).claim(call)) {
                List<Field> columns = job.query().columns();
                int count = columns.indexOf(new Field("Number of records written", Type.BIGINT));
                for (Batch batch = job.query().next();
                        batch != null;
                        batch = job.query().next()) {
                    for (int row = 0; count >= 0 && row < batch.size(); row++) {
                        written += ((LongColumn) batch.column(count).flat()).get(row);
                    }
                }
            }
        }
        DoPutUpdateResult reply =
                DoPutUpdateResult.newBuilder().setRecordCount(written).build();
        call.send(PutResult.newBuilder().setAppMetadata(reply.toByteString()).build());
    }

    static Any command(Call<Frame, ?> call) throws InvalidProtocolBufferException {
        FlightDescriptor descriptor = call.request().descriptor();
        if (descriptor == null) {
            throw new AugerException("The stream does not start with a command");
        }
        return Any.parseFrom(descriptor.getCmd());
    }

    /** The rows that a call sent. With no columns, that is one empty row, however the client spelt it. */
    static List<List<Literal>> parameters(Call<Frame, ?> call) {
        List<List<Literal>> rows = new ArrayList<>();
        BatchDecoder decoder = null;
        for (Frame frame : call.requests()) {
            ArrowMessage message = frame.message();
            if (message != null && decoder == null) {
                decoder = new BatchDecoder(message);
            } else if (message != null && decoder != null && !decoder.fields().isEmpty()) {
                addRows(decoder.fields(), decoder.decode(message), rows);
            }
        }
        return decoder == null || decoder.fields().isEmpty() ? List.of(List.of()) : rows;
    }

    private static void addRows(List<Field> fields, Batch batch, List<List<Literal>> rows) {
        if (batch.size() > MAX_PARAMETER_ROWS - rows.size()) {
            throw new AugerException("A statement takes up to " + MAX_PARAMETER_ROWS + " rows of parameters");
        }
        for (int row = 0; row < batch.size(); row++) {
            List<Literal> values = new ArrayList<>();
            for (int i = 0; i < fields.size(); i++) {
                Type type = fields.get(i).type();
                values.add(new Literal(type, Values.get(type, batch.column(i).flat(), row)));
            }
            rows.add(values);
        }
    }

    static List<Literal> onlyRow(List<List<Literal>> rows) {
        if (rows.size() != 1) {
            throw new AugerException("A query takes one row of parameters, but got " + rows.size());
        }
        return rows.get(0);
    }
}
