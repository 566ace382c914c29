package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Blocks;
import io.auger.plugin.file.store.Entry;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.Errand;
import io.auger.sdk.table.StoragePlugin;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks at every record of one range of a file, on whichever Drillbit. */
record RangeDiscovery<E extends SampledFormat.Evidence>(FormatChoice format, Entry file, E sample, ByteRange range)
        implements Errand<RangeDiscovery.Outcome<E>> {

    /** A failure is kept as a value, since a range may fail only because its start was guessed wrong. */
    record Outcome<E extends SampledFormat.Evidence>(
            @Nullable E evidence, String failure) implements Serializable {}

    @Override
    public long bytes() {
        return Math.min(range.end(), file.length()) - range.start();
    }

    @Override
    public List<String> hosts() {
        return replicas().stream().map(Blocks.Replica::host).toList();
    }

    @Override
    public List<String> racks() {
        return replicas().stream().map(Blocks.Replica::rack).toList();
    }

    private List<Blocks.Replica> replicas() {
        return file.blocks().overlapping(range).stream()
                .flatMap(block -> block.replicas().stream())
                .distinct()
                .toList();
    }

    @Override
    public Outcome<E> run(StoragePlugin plugin) {
        return run(((Source.Owner) plugin).source(format));
    }

    @SuppressWarnings("unchecked") // The sample came from a format with these very settings.
    Outcome<E> run(Source source) {
        try {
            return new Outcome<>(
                    source.read(file, data -> ((SampledFormat<E, ?>) source.format).discover(data, sample, range)), "");
        } catch (AugerException e) {
            return new Outcome<>(null, String.valueOf(e.getMessage()));
        }
    }
}
