package io.auger.plugin.hive.table;

import io.auger.plugin.hive.read.ColumnSources;
import io.auger.plugin.hive.read.HiveSplit;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A partition whose files have been listed, or the whole of a table that has none.
 *
 * @param values those of the partition keys, as text
 * @param parameters the metastore's, which hold its statistics
 */
record Part(Storage storage, List<String> values, Map<String, String> parameters, List<Storage.Portion> portions) {
    List<HiveSplit> splits(Definition table, ScanRequest request) throws IOException {
        List<Field> stored = storage.columns();
        List<ColumnSources.Source> sources = new ArrayList<>();
        for (Field wanted : request.columns()) {
            int key = Field.indexOf(table.partitionKeys, wanted.name());
            int column = Field.indexOf(table.dataColumns, wanted.name());
            if (key >= 0) {
                String value = values.get(key);
                sources.add(new ColumnSources.Source(
                        table.partitionKeys.get(key).type(),
                        null,
                        value.equals(table.warehouse.defaultPartition()) ? null : value));
            } else if (column >= 0 && column < stored.size()) {
                sources.add(new ColumnSources.Source(
                        stored.get(column).type(), stored.get(column).name(), null));
            } else {
                sources.add(new ColumnSources.Source(wanted.type(), null, null));
            }
        }
        ColumnSources columns = new ColumnSources(sources);
        List<HiveSplit> splits = new ArrayList<>();
        for (Storage.Portion portion : portions) {
            for (Split files : portion.files()
                    .scan(portion.layout().fileRequest(columns.storedRequest(request)))
                    .splits()) {
                splits.add(new HiveSplit(storage.location(), files, portion.layout(), columns));
            }
        }
        return splits;
    }

    /** The metastore's count, or else what the files suggest. A table that was only ever loaded has a count of 0. */
    double rowCount() {
        String counted = parameters.getOrDefault("numRows", "");
        return counted.matches("[1-9]\\d*")
                ? Double.parseDouble(counted)
                : portions.stream()
                        .mapToDouble(portion -> portion.files().rowCount())
                        .sum();
    }
}
