package io.auger.plugin.hive.table;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.hive.foreign.UserClasses;
import io.auger.plugin.hive.metastore.Metastore;
import io.auger.sdk.file.FileService;
import io.auger.sdk.table.PluginContext;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** All through which one plugin reaches its tables. */
public record Warehouse(
        Metastore metastore,
        FileService.Access files,
        UserClasses userClasses,
        Map<String, String> settings,
        PluginContext context) {
    /** What stands for NULL in the name of a partition. */
    String defaultPartition() {
        return settings.getOrDefault("hive.exec.default.partition.name", "__HIVE_DEFAULT_PARTITION__");
    }

    /** The zone in which Hive wrote files that do not name theirs. */
    ZoneId writerZone() {
        String zone = settings.getOrDefault("hive.local.time.zone", "LOCAL");
        return zone.equalsIgnoreCase("LOCAL") ? ZoneId.systemDefault() : ZoneId.of(zone, ZoneId.SHORT_IDS);
    }

    <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
        Map<Integer, R> results = new ConcurrentHashMap<>();
        context.inParallel(items.size(), i -> results.put(i, work.apply(items.get(i))));
        return IntStream.range(0, items.size())
                .mapToObj(i -> requireNonNull(results.get(i)))
                .toList();
    }
}
