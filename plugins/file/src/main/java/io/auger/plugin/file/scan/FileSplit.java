package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Blocks.Replica;
import io.auger.plugin.file.store.Entry;
import io.auger.sdk.convert.MappedReader;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.Filters;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One large part, or several small ones, with the values that their paths give.
 *
 * @param isConstant for each requested column, whether it is not read from the files
 * @param constants for each part, its values of those columns
 * @param watchedNames those columns' folded names, since a real column of such a name would win
 */
public record FileSplit(
        FormatChoice format,
        List<Part> parts,
        List<Boolean> isConstant,
        List<List<@Nullable Object>> constants,
        Set<String> watchedNames,
        List<String> hosts,
        List<String> racks)
        implements Split {
    private static final long GROUP_BYTES = 2 << 20;
    private static final int GROUP_PARTS = 32;

    /** The splits of a scan. Small parts on one host share one, so that a tree of small files costs few tasks. */
    public static List<FileSplit> plan(
            Source source,
            Content content,
            ScanRequest request,
            List<Boolean> isConstant,
            Function<Entry, List<@Nullable Object>> constants) {
        Set<String> watched = new HashSet<>();
        for (int i = 0; i < isConstant.size(); i++) {
            if (isConstant.get(i)) {
                watched.add(Field.fold(request.columns().get(i).name()));
            }
        }
        List<Part> parts = content.parts(dataRequest(request, isConstant, watched));
        List<FileSplit> splits = new ArrayList<>();
        for (int start = 0, end; start < parts.size(); start = end) {
            end = groupEnd(parts, start);
            List<Part> group = List.copyOf(parts.subList(start, end));
            List<List<@Nullable Object>> values = new ArrayList<>();
            group.forEach(part -> values.add(constants.apply(part.file())));
            List<Replica> replicas = Placement.replicas(group);
            splits.add(new FileSplit(
                    source.choice,
                    group,
                    isConstant,
                    values,
                    watched,
                    replicas.stream().map(Replica::host).toList(),
                    replicas.stream().map(Replica::rack).toList()));
        }
        return splits;
    }

    @Override
    public long bytes() {
        return parts.stream().mapToLong(Part::bytes).sum();
    }

    public SplitReader open(Source source, ScanRequest request) {
        ScanRequest data = dataRequest(request, isConstant, watchedNames);
        return new SplitReader(parts, source.store, index -> {
            BatchReader reader = parts.get(index).open(source, data);
            if (!isConstant.contains(true)) {
                return reader;
            }
            MappedReader mapped =
                    new MappedReader(reader, isConstant.size(), parts.get(index).file()::path);
            Iterator<@Nullable Object> values = constants.get(index).iterator();
            for (int i = 0, position = 0; i < isConstant.size(); i++) {
                if (isConstant.get(i)) {
                    mapped.constant(i, request.columns().get(i).type(), values.next());
                } else {
                    mapped.pass(i, position++);
                }
            }
            return mapped;
        });
    }

    private static int groupEnd(List<Part> parts, int start) {
        int end = start + 1;
        long bytes = parts.get(start).bytes();
        List<Replica> common = new ArrayList<>(Placement.replicas(parts.subList(start, end)));
        while (end < Math.min(parts.size(), start + GROUP_PARTS)
                && !parts.get(start).standsAlone()
                && !parts.get(end).standsAlone()
                && bytes + parts.get(end).bytes() <= GROUP_BYTES
                && Placement.narrow(common, parts.get(end))) {
            bytes += parts.get(end++).bytes();
        }
        return end;
    }

    private static ScanRequest dataRequest(ScanRequest request, List<Boolean> isConstant, Set<String> watched) {
        if (watched.isEmpty()) {
            return request;
        }
        List<Field> columns = new ArrayList<>();
        int[] positions = new int[isConstant.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = isConstant.get(i) ? -1 : columns.size();
            if (!isConstant.get(i)) {
                columns.add(request.columns().get(i));
            }
        }
        Set<String> names = new HashSet<>(watched);
        names.addAll(request.watchedNames());
        List<RowFilter> filters = Filters.moved(request.filters(), operand -> positions[operand.column()]);
        return new ScanRequest(
                columns, filters, request.limit(), names, request.watchesAllNames(), request.batchRows());
    }
}
