package io.auger.web.query;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.LongColumn;
import io.auger.sdk.text.ScalarText;
import io.auger.sdk.text.ValueText;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.server.config.Json;
import io.auger.server.session.StatementRecord;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** Drill's reply to {@code /query.json}. Its clients read it as it comes, and rely on the order of the keys. */
final class DrillJsonWriter implements ResultWriter {
    private static final long MILLIS_PER_DAY = 86_400_000;

    private final List<Field> fields;
    private final byte[][] keys;
    private final Output out;
    private boolean hasRows;

    DrillJsonWriter(String queryId, List<Field> fields, long autoLimit, Output out) {
        this.fields = fields;
        this.out = out;
        this.keys = IntStream.range(0, fields.size())
                .mapToObj(i -> ((i == 0 ? "" : ",") + Json.compact(fields.get(i).name()) + ":")
                        .getBytes(StandardCharsets.UTF_8))
                .toArray(byte[][]::new);
        out.write("{\"queryId\":" + Json.compact(queryId)
                + ",\n\"columns\":" + Json.compact(Lists.map(fields, Field::name))
                + ",\n\"metadata\":" + Json.compact(Lists.map(fields, field -> nameOf(field.type())))
                + ",\n\"attemptedAutoLimit\":" + autoLimit + ",\n\"rows\":[");
    }

    private static String nameOf(Type type) {
        return switch (type.kind()) {
            case NULL -> "INT";
            case BOOLEAN -> "BIT";
            case FLOAT -> "FLOAT4";
            case DOUBLE -> "FLOAT8";
            case DECIMAL -> "VARDECIMAL(" + type.precision() + ", " + type.scale() + ")";
            case VARCHAR -> type.precision() == 0 ? "VARCHAR" : "VARCHAR(" + type.precision() + ")";
            case INTERVAL_YEAR -> "INTERVALYEAR";
            case INTERVAL_DAY -> "INTERVALDAY";
            case STRUCT -> "MAP";
            case MAP -> "DICT";
            case JSON -> "UNION";
            case LIST -> "LIST";
            case INT, BIGINT, DATE, TIME, TIMESTAMP, VARBINARY -> type.kind().name();
        };
    }

    @Override
    public void write(Batch batch) throws IOException {
        FlatColumn[] columns = Output.columnsOf(batch);
        for (int row = 0; row < batch.size(); row++) {
            if (hasRows) {
                out.text.write(',');
            }
            hasRows = true;
            out.text.write('\n');
            out.text.write('{');
            for (int i = 0; i < columns.length; i++) {
                out.write(keys[i]);
                writeValue(fields.get(i).type(), columns[i], row);
            }
            out.text.write('}');
            out.sendIfFull();
        }
    }

    private void writeValue(Type type, FlatColumn column, int row) {
        switch (column.isNull(row) ? Kind.NULL : type.kind()) {
            case DATE -> ScalarText.writeDecimal(((LongColumn) column).get(row) * MILLIS_PER_DAY, 0, out.text);
            case TIME, TIMESTAMP ->
                ScalarText.writeDecimal(Math.floorDiv(((LongColumn) column).get(row), 1000), 0, out.text);
            default -> ValueText.writeStrictJson(type, column, row, out.text);
        }
    }

    @Override
    public void finish() throws IOException {
        out.write("\n],\n\"queryState\":\"COMPLETED\"}\n");
        out.send();
    }

    @Override
    public void fail(AugerException failure, StatementRecord.State state) throws IOException {
        out.write("\n],\n\"errorMessage\":" + Json.compact(String.valueOf(failure.getMessage()))
                + ",\n\"queryState\":\"" + state + "\"}\n");
        out.send();
    }
}
