package io.auger.exec.scan;

import static java.util.Objects.requireNonNull;

import io.auger.exec.expression.Conjunction;
import io.auger.exec.expression.ExpressionCompiler;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Source;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Expressions;
import io.auger.plan.node.ScanNode;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.StoragePlugin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A table's splits as morsels. Columns are asked for only when a filter, or a surviving row, needs them. */
public final class Scan implements Source {
    private final ScanNode node;
    private final Function<String, StoragePlugin> plugins;
    private final Kernels kernels;
    private final Map<Integer, RuntimeFilter> runtimeFilters;
    private final OperatorStatistics statistics;
    private final ScanProgress progress;
    private final SplitSupply supply;

    public Scan(
            ScanNode node,
            Function<String, StoragePlugin> plugins,
            ScanProgress progress,
            SplitSupply supply,
            Kernels kernels,
            Map<Integer, RuntimeFilter> runtimeFilters,
            OperatorStatistics statistics) {
        this.node = node;
        this.plugins = plugins;
        this.kernels = kernels;
        this.runtimeFilters = runtimeFilters;
        this.statistics = statistics;
        this.progress = progress;
        this.supply = supply;
    }

    @Override
    public int morselCount() {
        return node.splits().size();
    }

    @Override
    public Reader newReader() {
        return new SplitReader();
    }

    private AugerException failure(IOException cause) {
        return new AugerException("Cannot read " + node.name() + ": " + cause.getMessage(), cause);
    }

    private final class SplitReader implements Reader, Conjunction.Columns {
        private final Conjunction filter;
        private final List<Map.Entry<RuntimeFilter, RowFilter.Operand>> filteredColumns = new ArrayList<>();
        private final @Nullable Column[] fetched = new Column[node.outputs().size()];
        private final int[] selected = new int[Rows.MAX];
        private final View view = new View();
        private @Nullable BatchReader reader;
        private int morsel;
        private int split;
        private int size;

        SplitReader() {
            filter = new ExpressionCompiler(kernels, node.outputs())
                    .conjunction(Expressions.conjuncts(node.filter()), true);
            for (ScanNode.RuntimeFilterUse use : node.runtimeFilters()) {
                RuntimeFilter known = runtimeFilters.get(use.id());
                if (known != null) {
                    filteredColumns.add(Map.entry(known, use.operand()));
                    // What has to be computed first is only offered to the plugin.
                    if (use.operand().path().isEmpty() && use.operand().calls().isEmpty()) {
                        filter.add(new int[] {use.operand().column()}, known.newCondition(), !known.tightens());
                    }
                }
            }
        }

        @Override
        public void open(int number) {
            morsel = number;
            split = SplitSupply.LATER;
        }

        @Override
        public boolean isReady(Runnable wake) {
            if (split == SplitSupply.LATER) {
                split = supply.claim(morsel, wake);
                if (split >= 0) {
                    openSplit();
                }
            }
            return split != SplitSupply.LATER;
        }

        private void openSplit() {
            progress.onOpened();
            StoragePlugin plugin = plugins.apply(node.plugin());
            List<RowFilter> filters = new ArrayList<>(node.request().filters());
            filteredColumns.forEach(
                    use -> filters.addAll(use.getKey().asRowFilters(use.getValue(), plugin.maxListedKeys())));
            try {
                reader = plugin.open(node.splits().get(split), node.request().withFilters(filters));
            } catch (IOException e) {
                throw failure(e);
            }
        }

        @Override
        public @Nullable Batch next() {
            if (reader == null) {
                return null;
            }
            try {
                size = reader.next();
            } catch (IOException e) {
                throw failure(e);
            }
            if (size == 0) {
                endSplit(reader);
                return null;
            }
            Arrays.fill(fetched, null);
            int count = filter.isEmpty() ? size : filter.select(this, size, selected);
            if (count == 0 && !node.guessed()) {
                return Rows.NONE;
            }
            Column[] columns = new Column[fetched.length];
            // Proving a guess takes every value, in filtered rows too.
            Arrays.setAll(columns, index -> get(index, selected, count));
            return view.select(new Batch(columns, size), selected, count);
        }

        @Override
        public Column get(int index, int[] rows, int count) {
            Column column = fetched[index];
            if (column == null) {
                BatchReader open = requireNonNull(reader);
                try {
                    column = count == size || node.guessed() ? open.column(index) : open.column(index, rows, count);
                } catch (IOException e) {
                    throw failure(e);
                }
                fetched[index] = column;
            }
            return column;
        }

        private void endSplit(BatchReader finished) {
            BatchReader.Extent extent = finished.extent();
            close();
            supply.onRead(split, extent);
        }

        @Override
        public void close() {
            try (BatchReader open = reader) {
                reader = null;
                if (open != null) {
                    statistics.addReading(open);
                }
            } catch (IOException e) {
                throw failure(e);
            }
        }
    }
}
