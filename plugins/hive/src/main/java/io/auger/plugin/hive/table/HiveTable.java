package io.auger.plugin.hive.table;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.hive.metastore.Metastore;
import io.auger.plugin.hive.metastore.Snapshot;
import io.auger.plugin.hive.read.ColumnSources;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.metastore.api.Partition;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * A table, or some of its partitions. They are pruned by their names, which hold their values, so only those that are
 * left are fetched from the metastore and listed.
 */
public final class HiveTable implements Table {
    private static final Pattern ESCAPE = Pattern.compile("%(\\p{XDigit}{2})");
    private static final int ESTIMATED_PARTS = 32;

    private final Definition definition;
    private final List<TableColumn> columns;
    private @Nullable List<String> names;
    private @Nullable List<Part> parts;
    private @Nullable Estimates estimates;

    public HiveTable(Definition definition) {
        this(definition, null);
    }

    private HiveTable(Definition definition, @Nullable List<String> names) {
        this.definition = definition;
        this.names = names;
        columns = definition.columns();
    }

    @Override
    public List<TableColumn> columns() {
        return columns;
    }

    @Override
    public int partitionCount() {
        return names().size();
    }

    @Override
    public boolean mayHaveEmptyParts() {
        return true;
    }

    @Override
    public FlatColumn partitions(TableColumn column) {
        int key = Field.indexOf(definition.partitionKeys, column.name());
        Type declared = definition.partitionKeys.get(key).type();
        FlatColumn values = FlatColumn.of(column.type());
        String nullName = definition.warehouse.defaultPartition();
        for (String name : names()) {
            String level = name.split("/", -1)[key];
            String value = ESCAPE.matcher(level.substring(level.indexOf('=') + 1))
                    .replaceAll(escape ->
                            Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
            values.append(ColumnSources.valueOf(declared, value.equals(nullName) ? null : value), 0, 1);
        }
        return values;
    }

    @Override
    public Table narrow(int[] kept) {
        return kept.length == names().size()
                ? this
                : new HiveTable(
                        definition, Arrays.stream(kept).mapToObj(names()::get).toList());
    }

    @Override
    public double rowCount() {
        List<Part> all = parts();
        int step = Math.max(1, all.size() / ESTIMATED_PARTS);
        return definition.explained(() -> all.size()
                * IntStream.iterate(0, i -> i < all.size(), i -> i + step)
                        .mapToDouble(i -> all.get(i).rowCount())
                        .average()
                        .orElse(0));
    }

    @Override
    public synchronized ColumnStatistics statistics(TableColumn column) {
        if (column.is(TableColumn.Trait.PARTITION)) {
            return Estimates.ofValues(column.type(), partitions(column));
        }
        if (estimates == null) {
            estimates = new Estimates(
                    definition, definition.partitionKeys.isEmpty() ? List.of() : names(), parts(), rowCount());
        }
        return estimates.of(column);
    }

    @Override
    public ScanPlan scan(ScanRequest request) {
        return new ScanPlan(
                definition
                        .warehouse
                        .inParallel(parts(), part -> definition.explained(() -> part.splits(definition, request)))
                        .stream()
                        .flatMap(List::stream)
                        .toList());
    }

    /** A table without partition keys is one part with no name. */
    private synchronized List<String> names() {
        if (names == null) {
            names = definition.partitionKeys.isEmpty()
                    ? List.of("")
                    : definition.warehouse.metastore().partitionNames(definition.user, definition.stored);
        }
        return names;
    }

    private synchronized List<Part> parts() {
        if (parts == null) {
            definition.explained(this::refuseOtherCatalogs);
            Metastore metastore = definition.warehouse.metastore();
            Snapshot snapshot =
                    definition.isTransactional() ? metastore.snapshot(definition.user, definition.stored) : null;
            if (definition.partitionKeys.isEmpty()) {
                parts = names().stream()
                        .map(whole -> part(
                                requireNonNull(definition.stored.getSd()),
                                List.of(),
                                definition.parameters(),
                                snapshot))
                        .toList();
            } else {
                List<Partition> partitions = metastore.partitions(definition.user, definition.stored, names());
                partitions.sort(Comparator.comparing(partition -> String.join("/", partition.getValues())));
                parts = definition.warehouse.inParallel(
                        partitions,
                        each -> part(
                                requireNonNull(each.getSd()),
                                requireNonNull(each.getValues()),
                                each.getParameters(),
                                snapshot));
            }
        }
        return parts;
    }

    private Part part(
            StorageDescriptor descriptor,
            List<String> values,
            @Nullable Map<String, String> parameters,
            @Nullable Snapshot snapshot) {
        Storage storage = new Storage(definition, descriptor);
        return definition.explained(() -> new Part(
                storage, values, Objects.requireNonNullElse(parameters, Map.of()), storage.portions(snapshot)));
    }

    /** Some tables only borrow a place in the metastore: what it says about their files is not the truth. */
    private HiveTable refuseOtherCatalogs() {
        Map<String, String> parameters = definition.parameters();
        String provider = Field.fold(parameters.getOrDefault("spark.sql.sources.provider", "hive"));
        String inputFormat = Field.fold(
                String.valueOf(requireNonNull(definition.stored.getSd()).getInputFormat()));
        String keeper = parameters.getOrDefault("storage_handler", parameters.get("table_type"));
        if (keeper == null
                && !provider.equals("hive")
                && !(provider.matches("parquet|orc|avro") && inputFormat.contains(provider))) {
            keeper = "Spark's source " + provider;
        }
        if (keeper != null) {
            throw new AugerException("it is kept by " + keeper + ", which Auger cannot read");
        }
        return this;
    }
}
