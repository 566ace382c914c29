package io.auger.flightsql.metadata;

import io.auger.arrow.ArrowField;
import io.auger.arrow.ArrowMessage;
import io.auger.arrow.ArrowSchemas;
import io.auger.arrow.BatchEncoder;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A metadata command's answer, whose rows are found only when they are fetched. */
public record Listing(List<ArrowField> fields, Supplier<List<List<@Nullable Object>>> rows) {
    public ArrowMessage schema() {
        return ArrowSchemas.encodeExactly(fields);
    }

    public ArrowMessage batch() {
        List<List<@Nullable Object>> all = rows.get();
        FlatColumn[] columns = new FlatColumn[fields.size()];
        for (int i = 0; i < columns.length; i++) {
            Type type = fields.get(i).type();
            columns[i] = FlatColumn.of(type);
            for (List<@Nullable Object> row : all) {
                Values.append(type, row.get(i), columns[i]);
            }
        }
        return new BatchEncoder(fields.toArray(ArrowField[]::new)).encode(new Batch(columns, all.size()));
    }

    static ArrowField text(String name) {
        return ArrowField.of(name, Type.VARCHAR);
    }

    static ArrowField integer(String name) {
        return ArrowField.of(name, Type.INT);
    }

    static ArrowField flag(String name) {
        return ArrowField.of(name, Type.BOOLEAN);
    }
}
