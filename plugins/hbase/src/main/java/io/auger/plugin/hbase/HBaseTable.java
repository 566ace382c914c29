package io.auger.plugin.hbase;

import io.auger.plugin.hbase.keys.KeyFilters;
import io.auger.plugin.hbase.keys.KeyRanges;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.hbase.client.TableDescriptor;

/** A table and its regions. No row has to be read for its columns, since qualifiers are a map's keys. */
record HBaseTable(TableDescriptor descriptor, List<RegionSplit> regions) implements Table {
    static final String ROW_KEY = "row_key";

    private static final Type FAMILY = Type.map(Type.VARCHAR, Type.VARBINARY);
    private static final int USUAL_ROW_BYTES = 200;

    @Override
    public List<TableColumn> columns() {
        List<TableColumn> columns = new ArrayList<>(List.of(new TableColumn(ROW_KEY, Type.VARBINARY)));
        Set<String> names = new HashSet<>(Set.of(ROW_KEY));
        for (var family : descriptor.getColumnFamilies()) {
            if (!names.add(Field.fold(family.getNameAsString()))) {
                throw new AugerException(
                        "Table " + descriptor.getTableName() + " cannot be read: SQL could not tell its family '"
                                + family.getNameAsString() + "' from another column of that name");
            }
            columns.add(new TableColumn(family.getNameAsString(), FAMILY, TableColumn.Trait.KEYED));
        }
        return columns;
    }

    @Override
    public double rowCount() {
        return regions.stream().mapToDouble(RegionSplit::bytes).sum() / USUAL_ROW_BYTES;
    }

    @Override
    public boolean understands(RowFilter.Call call) {
        return KeyFilters.understands(call);
    }

    @Override
    public ScanPlan scan(ScanRequest request) {
        KeyRanges wanted = keysOf(request);
        return new ScanPlan(regions.stream()
                .filter(region -> !region.keys().intersect(wanted).ranges().isEmpty())
                .toList());
    }

    static KeyRanges keysOf(ScanRequest request) {
        return new KeyFilters(Field.indexOf(request.columns(), ROW_KEY)).passingAll(request.filters());
    }
}
