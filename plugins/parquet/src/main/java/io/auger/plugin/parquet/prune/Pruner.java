package io.auger.plugin.parquet.prune;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.parquet.bytes.Damage;
import io.auger.plugin.parquet.footer.Chunk;
import io.auger.plugin.parquet.footer.Footer;
import io.auger.plugin.parquet.footer.Leaf;
import io.auger.plugin.parquet.footer.Node;
import io.auger.sdk.column.Values;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Kind;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.parquet.format.ColumnIndex;
import org.apache.parquet.format.PageLocation;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/** A request's filters, applied to one file's statistics. */
public final class Pruner {
    /** The rows of a row group from {@code start} up to, but not including, {@code end}. */
    public record Rows(long start, long end) {}

    private static final int MAX_INDEX_BYTES = 16 << 20;

    private final Footer footer;
    private final ScanRequest request;
    private final RowFilter filter;

    public Pruner(Footer footer, ScanRequest request) {
        this.footer = footer;
        this.request = request;
        filter = new RowFilter.AllOf(request.filters());
    }

    public boolean mayMatch(Footer.Group group) {
        if (request.filters().isEmpty()) {
            return true;
        }
        return mayMatch(filter, leaf -> Bounds.of(leaf, group.chunks().get(leaf.index())));
    }

    /** The rows of a group whose pages may match, in order. */
    public List<Rows> candidates(Footer.Group group, FileInput input) throws IOException {
        Map<Integer, NavigableMap<Long, Bounds>> pagesByLeaf = new HashMap<>();
        TreeSet<Long> cuts = new TreeSet<>(List.of(group.rowCount()));
        List<Leaf> leaves = new ArrayList<>();
        collectLeaves(filter, leaves);
        for (Leaf leaf : leaves) {
            if (!pagesByLeaf.containsKey(leaf.index())) {
                NavigableMap<Long, Bounds> pages = pages(leaf, group, input);
                pagesByLeaf.put(leaf.index(), pages);
                cuts.addAll(pages.tailMap(0L, false).keySet());
            }
        }
        List<Rows> candidates = new ArrayList<>();
        long start = 0;
        for (long end : cuts) {
            long row = start;
            if (mayMatch(
                    filter,
                    leaf -> requireNonNull(pagesByLeaf.get(leaf.index()))
                            .floorEntry(row)
                            .getValue())) {
                int last = candidates.size() - 1;
                boolean adjoins = last >= 0 && candidates.get(last).end == start;
                candidates.add(new Rows(adjoins ? candidates.remove(last).start : start, end));
            }
            start = end;
        }
        return candidates;
    }

    /** Each page's bounds by its first row. A chunk with no index counts as one page. */
    private NavigableMap<Long, Bounds> pages(Leaf leaf, Footer.Group group, FileInput input) throws IOException {
        Chunk chunk = group.chunks().get(leaf.index());
        TreeMap<Long, Bounds> pages = new TreeMap<>();
        pages.put(0L, Bounds.of(leaf, chunk));
        if (!isReadable(chunk.columnIndex()) || !isReadable(chunk.offsetIndex())) {
            return pages;
        }
        ColumnIndex index = Util.readColumnIndex(read(input, requireNonNull(chunk.columnIndex())));
        List<PageLocation> locations =
                requireNonNull(Util.readOffsetIndex(read(input, requireNonNull(chunk.offsetIndex()))).page_locations);
        for (int page = 0; page < locations.size(); page++) {
            long start = locations.get(page).first_row_index;
            long end = page + 1 < locations.size() ? locations.get(page + 1).first_row_index : group.rowCount();
            if (start > end || (page == 0 && start != 0)) {
                throw new Damage("its page index is out of order");
            }
            // Writers with statistics off have marked every page as all NULL, so only the count of NULLs is believed.
            boolean hasBounds = !requireNonNull(index.null_pages).get(page);
            long nullCount = index.null_counts == null ? -1 : index.null_counts.get(page);
            pages.put(
                    start,
                    Bounds.of(
                            leaf,
                            hasBounds
                                    ? Values.bytes(
                                            requireNonNull(index.min_values).get(page))
                                    : null,
                            hasBounds
                                    ? Values.bytes(
                                            requireNonNull(index.max_values).get(page))
                                    : null,
                            end - start,
                            !hasBounds && nullCount == 0 ? -1 : nullCount,
                            index.nan_counts == null ? chunk.nanCount() : index.nan_counts.get(page)));
        }
        return pages;
    }

    private boolean isReadable(@Nullable ByteRange range) {
        return range != null
                && range.start() > 0
                && range.end() <= footer.dataEnd()
                && range.end() - range.start() <= MAX_INDEX_BYTES;
    }

    private static InputStream read(FileInput input, ByteRange range) throws IOException {
        byte[] bytes = new byte[(int) (range.end() - range.start())];
        input.readFully(range.start(), bytes, 0, bytes.length);
        return new ByteArrayInputStream(bytes);
    }

    private void collectLeaves(RowFilter condition, List<Leaf> leaves) {
        if (condition instanceof RowFilter.AllOf all) {
            all.filters().forEach(each -> collectLeaves(each, leaves));
        } else if (condition instanceof RowFilter.AnyOf any) {
            any.filters().forEach(each -> collectLeaves(each, leaves));
        } else {
            Optional.ofNullable(leafOf(condition)).ifPresent(leaves::add);
        }
    }

    private boolean mayMatch(RowFilter condition, Function<Leaf, Bounds> statistics) {
        if (condition instanceof RowFilter.AllOf all) {
            return all.filters().stream().allMatch(each -> mayMatch(each, statistics));
        }
        if (condition instanceof RowFilter.AnyOf any) {
            return any.filters().stream().anyMatch(each -> mayMatch(each, statistics));
        }
        Leaf leaf = leafOf(condition);
        if (leaf == null) {
            return true;
        }
        Bounds bounds = statistics.apply(leaf);
        if (condition instanceof RowFilter.Compare compare) {
            return bounds.mayHave(compare.relation(), compare.value());
        }
        if (condition instanceof RowFilter.In in) {
            return in.values().stream().anyMatch(value -> bounds.mayHave(RowFilter.Relation.EQUAL, value));
        }
        return ((RowFilter.IsNull) condition).negated() ? bounds.mayHaveValue() : bounds.mayHaveNull();
    }

    /** The leaf that a simple condition tests, or null if it tests something that has no statistics. */
    private @Nullable Leaf leafOf(RowFilter condition) {
        RowFilter.Operand operand = condition instanceof RowFilter.Compare compare
                ? compare.operand()
                : condition instanceof RowFilter.In in ? in.operand() : ((RowFilter.IsNull) condition).operand();
        Node node = footer.root().child(request.columns().get(operand.column()).name());
        for (String name : operand.path()) {
            node = node == null || !node.type().is(Kind.STRUCT) ? null : node.child(name);
        }
        return node == null ? null : node.leaf();
    }
}
