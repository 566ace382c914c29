package io.auger.web.query;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.text.JsonStrings;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.server.Query;
import io.auger.server.config.Json;
import io.auger.server.session.StatementRecord;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A line of JSON for each event of a query. Cells are text, since a browser's numbers would round them. */
final class ConsoleWriter implements ResultWriter {
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(200);

    private final Output out;
    private final BytesColumn cell = new BytesColumn();
    private List<Field> fields = List.of();

    ConsoleWriter(Output out) {
        this.out = out;
    }

    /** Reports progress until the columns are certain. That also finds out if the page has gone. */
    void begin(Query query) throws IOException {
        do {
            sendEvent(Map.of("queryId", query.id(), "progress", query.progress()));
        } while (!query.awaitStart(BETWEEN_REPORTS));
        fields = query.columns();
        sendEvent(Map.of(
                "columns",
                Lists.map(
                        fields,
                        field -> Map.of(
                                "name", field.name(),
                                "type", field.type().toString(),
                                "isNumber", field.type().kind().isNumber(),
                                "isNested",
                                        field.type().kind().isNested()
                                                || field.type().is(Kind.JSON)))));
    }

    @Override
    public void write(Batch batch) throws IOException {
        FlatColumn[] columns = Output.columnsOf(batch);
        out.write("{\"rows\":[");
        for (int row = 0; row < batch.size(); row++) {
            out.write(row == 0 ? "[" : ",[");
            for (int i = 0; i < columns.length; i++) {
                out.write(i == 0 ? "" : ",");
                writeCell(fields.get(i).type(), columns[i], row);
            }
            out.text.write(']');
            out.sendIfFull();
        }
        out.write("]}\n");
        out.send();
    }

    private void writeCell(Type type, FlatColumn column, int row) {
        if (column.isNull(row)) {
            out.write("null");
        } else {
            cell.clear();
            Cells.writeReadable(type, column, row, cell);
            JsonStrings.quote(cell.data(), 0, cell.usedBytes(), out.text);
        }
    }

    @Override
    public void finish() throws IOException {
        sendEvent(Map.of("state", "COMPLETED"));
    }

    @Override
    public void fail(AugerException failure, StatementRecord.State state) throws IOException {
        sendEvent(Map.of("state", state.name(), "error", String.valueOf(failure.getMessage())));
    }

    private void sendEvent(Map<String, Object> event) throws IOException {
        out.write(Json.compact(event) + "\n");
        out.send();
    }
}
