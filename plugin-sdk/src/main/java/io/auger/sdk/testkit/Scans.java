package io.auger.sdk.testkit;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.type.Field;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads splits as a Drillbit on another host would: from serialized copies, with a plugin of its own. */
record Scans(StoragePlugin plugin) {
    List<List<@Nullable Object>> rows(List<Split> splits, ScanRequest request) throws IOException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Split split : splits) {
            try (BatchReader reader = open(split, request)) {
                for (int count = reader.next(); count > 0; count = reader.next()) {
                    PluginKit.require(
                            count <= request.batchRows(),
                            "A batch has " + count + " rows, but " + request.batchRows() + " were allowed");
                    readBatch(reader, request.columns(), count, rows);
                }
            }
        }
        return rows;
    }

    BatchReader open(Split split, ScanRequest request) throws IOException {
        return plugin.open((Split) copy(split), (ScanRequest) copy(request));
    }

    private static void readBatch(BatchReader reader, List<Field> columns, int count, List<List<@Nullable Object>> rows)
            throws IOException {
        int first = rows.size();
        for (int row = 0; row < count; row++) {
            rows.add(new ArrayList<>(Collections.nCopies(columns.size(), null)));
        }
        // The engine asks in any order, and in both ways.
        for (int i = columns.size() - 1; i >= 0; i--) {
            Column column = i % 2 == 0
                    ? reader.column(i)
                    : reader.column(i, IntStream.range(0, count).toArray(), count);
            PluginKit.require(
                    column.size() == count,
                    "In a batch of " + count + " rows, column " + columns.get(i).name() + " has " + column.size());
            FlatColumn values = column.flat();
            for (int row = 0; row < count; row++) {
                rows.get(first + row).set(i, Values.get(columns.get(i).type(), values, row));
            }
        }
    }

    private static Object copy(Serializable value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            // A split may hold another plugin's, whose classes have another loader.
            Map<String, Class<?>> classes = new HashMap<>();
            try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
                @Override
                protected void annotateClass(Class<?> type) {
                    classes.put(type.getName(), type);
                }
            }) {
                out.writeObject(value);
            }
            return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
                @Override
                protected Class<?> resolveClass(ObjectStreamClass type) {
                    return requireNonNull(classes.get(type.getName()));
                }
            }.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(value.getClass().getName() + " cannot travel to another Drillbit: " + e, e);
        }
    }
}
