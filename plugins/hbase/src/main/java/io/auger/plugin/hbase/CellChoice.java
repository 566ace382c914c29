package io.auger.plugin.hbase;

import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.hadoop.hbase.CompareOperator;
import org.apache.hadoop.hbase.filter.BinaryComparator;
import org.apache.hadoop.hbase.filter.FamilyFilter;
import org.apache.hadoop.hbase.filter.Filter;
import org.apache.hadoop.hbase.filter.FilterList;
import org.apache.hadoop.hbase.filter.FirstKeyOnlyFilter;
import org.apache.hadoop.hbase.filter.KeyOnlyFilter;
import org.apache.hadoop.hbase.filter.QualifierFilter;
import org.jspecify.annotations.Nullable;

/**
 * Which cells to ask for. HBase leaves out a row that has none of the columns that are asked for, but in SQL it is a row
 * of NULLs. So unless the query would drop such rows anyway, each row's first cell is asked for too.
 */
final class CellChoice {
    private final List<FamilyColumn> families;
    private final boolean needsOnlyRowsWithThem;

    CellChoice(List<FamilyColumn> families, int familyCount, ScanRequest request) {
        this.families = families;
        boolean takesAll =
                families.size() == familyCount && families.stream().allMatch(family -> family.qualifiers.isEmpty());
        this.needsOnlyRowsWithThem = takesAll || request.filters().stream().anyMatch(CellChoice::needsACell);
    }

    private static boolean needsACell(RowFilter filter) {
        if (filter instanceof RowFilter.AllOf all) {
            return all.filters().stream().anyMatch(CellChoice::needsACell);
        }
        if (filter instanceof RowFilter.AnyOf any) {
            return any.filters().stream().allMatch(CellChoice::needsACell);
        }
        if (filter instanceof RowFilter.IsNull test) {
            return test.negated() && !test.operand().path().isEmpty();
        }
        RowFilter.Operand operand =
                filter instanceof RowFilter.In in ? in.operand() : ((RowFilter.Compare) filter).operand();
        return !operand.path().isEmpty();
    }

    /** Names the columns of a get or a scan, and returns the filter that it needs, if any. */
    @Nullable
    Filter applyTo(Consumer<byte[]> addFamily, BiConsumer<byte[], byte[]> addColumn) {
        if (families.isEmpty()) {
            return new FilterList(new FirstKeyOnlyFilter(), new KeyOnlyFilter());
        }
        if (!needsOnlyRowsWithThem) {
            FilterList any = new FilterList(FilterList.Operator.MUST_PASS_ONE, new FirstKeyOnlyFilter());
            families.forEach(family -> any.addFilter(cellsOf(family)));
            return any;
        }
        for (FamilyColumn family : families) {
            addFamily.accept(family.family);
            family.qualifiers.forEach(qualifier -> addColumn.accept(family.family, qualifier.bytes()));
        }
        return null;
    }

    private static Filter cellsOf(FamilyColumn family) {
        Filter inFamily = new FamilyFilter(CompareOperator.EQUAL, new BinaryComparator(family.family));
        FilterList wanted = new FilterList(FilterList.Operator.MUST_PASS_ONE);
        family.qualifiers.forEach(qualifier ->
                wanted.addFilter(new QualifierFilter(CompareOperator.EQUAL, new BinaryComparator(qualifier.bytes()))));
        return family.qualifiers.isEmpty() ? inFamily : new FilterList(inFamily, wanted);
    }
}
