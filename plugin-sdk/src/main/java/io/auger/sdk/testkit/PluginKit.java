package io.auger.sdk.testkit;

import io.auger.sdk.AugerException;
import io.auger.sdk.column.Values;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks that one table of a plugin keeps the SDK's contract. A breach is an {@link AssertionError}, so any test
 * framework will do. Give it a table of at most a few thousand rows, in several splits, with some NULLs.
 *
 * <pre>
 * new PluginKit(() -&gt; factory.create("demo", config, new TestContext()), "default", "orders").check(1000);
 * </pre>
 */
public final class PluginKit {
    /** Something that a test does to the source. */
    public interface Damage {
        void inflict() throws IOException;
    }

    private final Scans scans;
    private final Table table;
    private final List<Field> columns;
    private final List<RowFilter.Operand> computedOperands = new ArrayList<>();
    private final Map<RowFilter.Call, UnaryOperator<Object>> functions = new HashMap<>();
    private LongSupplier openResources = () -> 0;

    public PluginKit(Supplier<StoragePlugin> plugins, String schema, String table) throws IOException {
        this(plugins, new TableRequest(System.getProperty("user.name"), schema, table, Map.of(), Set.of(), Map.of()));
    }

    /** @param plugins asked twice: for the plugin that plans, and for the one that reads. The caller closes them. */
    public PluginKit(Supplier<StoragePlugin> plugins, TableRequest request) throws IOException {
        Table found = plugins.get().table(request);
        if (found == null) {
            throw new AssertionError("The plugin has no table " + request.name());
        }
        this.table = found.narrow(IntStream.range(0, found.partitionCount()).toArray())
                .prove();
        this.columns = table.columns().stream()
                .map(column -> new Field(column.name(), column.type()))
                .toList();
        this.scans = new Scans(plugins.get());
    }

    /** Lets the kit see leaks. The gauge counts what readers hold open, such as files or cursors. */
    public PluginKit countingOpen(LongSupplier gauge) {
        openResources = gauge;
        return this;
    }

    /** Also tries filters on a function of a column, which {@code function} computes on {@link Values}. */
    public PluginKit withCall(String column, RowFilter.Call call, UnaryOperator<Object> function) {
        require(table.understands(call), "The table does not understand " + call);
        functions.put(call, function);
        computedOperands.add(new RowFilter.Operand(Field.indexOf(columns, column), List.of(), List.of(call)));
        return this;
    }

    /** Checks split coverage, serialization, projection, filters, limits and closing, and returns the table's rows. */
    public List<List<@Nullable Object>> check(long rowCount) throws IOException {
        long openBefore = openResources.getAsLong();
        List<List<@Nullable Object>> rows = read(ScanRequest.of(columns));
        require(rows.size() == rowCount, "The splits hold " + rows.size() + " rows, but the table has " + rowCount);
        requireSame(rows, read(request(Long.MAX_VALUE, 3)), "In batches of 3 rows");
        checkProjections(rows);
        checkFilters(rows);
        for (long limit : new long[] {0, 1, rowCount / 2, rowCount + 1}) {
            List<List<@Nullable Object>> some = read(request(limit, ScanRequest.DEFAULT_BATCH_ROWS));
            require(
                    some.size() >= Math.min(limit, rowCount),
                    "A limit of " + limit + " gives " + some.size() + " rows");
            require(without(some, rows).isEmpty(), "A limit of " + limit + " gives rows that the table lacks");
        }
        closeEarly();
        requireClosed(openBefore);
        return rows;
    }

    /** Plans a scan, damages the source, and checks that reading fails with a message and leaves nothing open. */
    public void checkFailure(Damage damage) throws IOException {
        ScanRequest request = ScanRequest.of(columns);
        List<Split> splits = table.scan(request).splits();
        long openBefore = openResources.getAsLong();
        damage.inflict();
        try {
            scans.rows(splits, request);
        } catch (IOException | AugerException e) {
            require(e.getMessage() != null, "A failure has no message: " + e);
            requireClosed(openBefore);
            return;
        }
        throw new AssertionError("The damaged source was read with no error");
    }

    private void checkProjections(List<List<@Nullable Object>> rows) throws IOException {
        require(read(ScanRequest.of(List.of())).size() == rows.size(), "A scan of no columns has another row count");
        for (int i = 0; i < columns.size(); i++) {
            int position = i;
            Field column = columns.get(i);
            requireProjection(List.of(column), rows, row -> row.subList(position, position + 1));
            List<Field> fields = column.type().is(Kind.STRUCT) ? column.type().fields() : List.of();
            for (int f = 0; f < fields.size(); f++) {
                int field = f;
                requireProjection(
                        List.of(new Field(column.name(), Type.struct(List.of(fields.get(f))))),
                        rows,
                        row -> Collections.<@Nullable Object>singletonList(
                                row.get(position) instanceof List<?> members
                                        ? members.subList(field, field + 1)
                                        : null));
            }
        }
        requireProjection(reversed(columns), rows, PluginKit::reversed);
    }

    private void requireProjection(
            List<Field> wanted, List<List<@Nullable Object>> rows, UnaryOperator<List<@Nullable Object>> projection)
            throws IOException {
        requireSame(rows.stream().map(projection).toList(), read(ScanRequest.of(wanted)), "For the columns " + wanted);
    }

    private void checkFilters(List<List<@Nullable Object>> rows) throws IOException {
        ReferenceFilters reference = new ReferenceFilters(columns, rows, functions);
        List<RowFilter.Operand> operands = new ArrayList<>(reference.operands());
        operands.addAll(computedOperands);
        List<Split> allSplits = table.scan(ScanRequest.of(columns)).splits();
        for (RowFilter.Operand operand : operands) {
            for (RowFilter filter : reference.filtersOn(operand)) {
                String what = "With the filter " + filter + " on "
                        + columns.get(operand.column()).name();
                List<List<@Nullable Object>> expected = reference.passing(filter, rows);
                ScanRequest request = ScanRequest.of(columns).withFilters(List.of(filter));
                ScanPlan plan = table.scan(request);
                List<List<@Nullable Object>> read = scans.rows(plan.splits(), request);
                requireSame(expected, plan.exactFilters().contains(0) ? read : reference.passing(filter, read), what);
                requireSame(
                        expected,
                        reference.passing(filter, scans.rows(allSplits, request)),
                        what + ", added after planning");
            }
        }
    }

    // A LIMIT, a cancel or a failure elsewhere ends a reader at any point.
    private void closeEarly() throws IOException {
        ScanRequest request = request(Long.MAX_VALUE, 1);
        for (Split split : table.scan(request).splits()) {
            scans.open(split, request).close();
            try (BatchReader reader = scans.open(split, request)) {
                reader.next();
            }
        }
    }

    private void requireClosed(long openBefore) {
        long leaked = openResources.getAsLong() - openBefore;
        require(leaked <= 0, "Closed readers left " + leaked + " resources open");
    }

    private ScanRequest request(long limit, int batchRows) {
        return new ScanRequest(columns, List.of(), limit, Set.of(), false, batchRows);
    }

    private List<List<@Nullable Object>> read(ScanRequest request) throws IOException {
        return scans.rows(table.scan(request).splits(), request);
    }

    private static void requireSame(List<? extends List<?>> expected, List<? extends List<?>> actual, String what) {
        Optional<?> missing = without(expected, actual).stream().findFirst();
        require(missing.isEmpty(), what + ", this row is missing: " + missing.orElse(null));
        Optional<?> extra = without(actual, expected).stream().findFirst();
        require(extra.isEmpty(), what + ", this row should not be there: " + extra.orElse(null));
    }

    private static List<List<?>> without(List<? extends List<?>> rows, List<? extends List<?>> others) {
        Map<List<?>, Integer> counts = new HashMap<>();
        others.forEach(row -> counts.merge(row, 1, Integer::sum));
        return rows.stream()
                .filter(row -> counts.merge(row, -1, Integer::sum) < 0)
                .collect(Collectors.toList());
    }

    private static <T extends @Nullable Object> List<T> reversed(List<T> items) {
        List<T> reversed = new ArrayList<>(items);
        Collections.reverse(reversed);
        return reversed;
    }

    static void require(boolean condition, String breach) {
        if (!condition) {
            throw new AssertionError(breach);
        }
    }
}
