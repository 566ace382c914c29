package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Blocks;
import io.auger.plugin.file.store.Compression;
import io.auger.plugin.file.store.Entry;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.SampledFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Samples and discovers files whose types lie in their values. */
final class Discovery<E extends SampledFormat.Evidence, S extends SampledFormat.Schema> {
    /** All that one file holds. It is in sequence unless the starts of its ranges were found to be guessed right. */
    record Whole<E extends SampledFormat.Evidence>(E evidence, boolean isInSequence) {}

    private static final long SAMPLE_BYTES = 256 << 10;

    final Source source;
    final SampledFormat<E, S> format;
    private final long splitBytes;
    private final String sampleScope;
    private final String wholeScope;

    Discovery(Source source, SampledFormat<E, S> format, long splitBytes) {
        this.source = source;
        this.format = format;
        this.splitBytes = splitBytes;
        sampleScope = source.scope("sample");
        wholeScope = source.scope("whole in ranges of " + splitBytes);
    }

    E sample(Entry file) {
        return source.learn(sampleScope, file, data -> format.sample(data, SAMPLE_BYTES), E::retainedBytes);
    }

    boolean isLarge(Entry file) {
        return (file.length() > splitBytes + splitBytes / 2
                        || file.blocks().all().size() > 1)
                && Compression.of(file.path()) == null;
    }

    /** The ranges in which a file may be read. They are the same for discovery and for scans. */
    List<ByteRange> ranges(Entry file, E sample) {
        if (!isLarge(file) || !format.isSplittable(sample)) {
            return List.of(ByteRange.WHOLE);
        }
        // A range that stays within a block lies whole on the block's hosts.
        List<ByteRange> ranges = new ArrayList<>();
        long start = 0;
        for (Blocks.Block block : file.blocks().all()) {
            if (block.end() < file.length()) {
                divide(start, block.end(), ranges);
                start = block.end();
            }
        }
        divide(start, file.length(), ranges);
        return ranges;
    }

    private void divide(long from, long to, List<ByteRange> ranges) {
        long count = Math.max(1, (to - from + splitBytes - 1) / splitBytes);
        long step = (to - from + count - 1) / count;
        for (long start = from; start < to; start += step) {
            ranges.add(new ByteRange(start, Math.min(start + step, to)));
        }
    }

    /** What earlier queries discovered, or null unless that covers every file. */
    @Nullable
    List<Whole<E>> known(List<Entry> files) {
        List<Whole<E>> known = new ArrayList<>();
        for (Entry file : files) {
            Whole<E> whole = source.cached(wholeScope, file);
            if (whole == null) {
                return null;
            }
            known.add(whole);
        }
        return known;
    }

    /** Reads whatever is not known yet, in one parallel pass. */
    List<Whole<E>> discover(List<Entry> files) {
        long start = System.currentTimeMillis();
        List<@Nullable Whole<E>> known = new ArrayList<>();
        files.forEach(file -> known.add(source.cached(wholeScope, file)));
        List<E> samples = source.inParallel(files.size(), i -> {
            Whole<E> whole = known.get(i);
            return whole != null ? whole.evidence : sample(files.get(i));
        });
        List<RangeDiscovery<E>> tasks = new ArrayList<>();
        int[] firstTask = new int[files.size() + 1];
        for (int i = 0; i < files.size(); i++) {
            if (known.get(i) == null && !samples.get(i).isComplete()) {
                for (ByteRange range : ranges(files.get(i), samples.get(i))) {
                    tasks.add(new RangeDiscovery<>(source.choice, files.get(i), samples.get(i), range));
                }
            }
            firstTask[i + 1] = tasks.size();
        }
        List<RangeDiscovery.Outcome<E>> found = run(tasks);
        return source.inParallel(files.size(), i -> {
            Whole<E> whole = known.get(i);
            if (whole == null) {
                whole = join(files.get(i), samples.get(i), found.subList(firstTask[i], firstTask[i + 1]));
                FindingsCache.SHARED.put(wholeScope, files.get(i), start, whole, whole.evidence.retainedBytes());
            }
            return whole;
        });
    }

    private List<RangeDiscovery.Outcome<E>> run(List<RangeDiscovery<E>> tasks) {
        List<RangeDiscovery.Outcome<E>> outcomes = source.context.spread(source.owner.name(), tasks);
        return outcomes != null
                ? outcomes
                : source.inParallel(tasks.size(), i -> tasks.get(i).run(source));
    }

    private Whole<E> join(Entry file, E sample, List<RangeDiscovery.Outcome<E>> ranges) {
        if (ranges.size() < 2) {
            return new Whole<>(ranges.isEmpty() ? sample : evidenceOf(ranges.get(0)), true);
        }
        List<E> adjoining = new ArrayList<>();
        long end = 0;
        for (RangeDiscovery.Outcome<E> range : ranges) {
            E evidence = range.evidence();
            if (evidence == null || evidence.extent().start() != end) {
                return new Whole<>(
                        evidenceOf(new RangeDiscovery<>(source.choice, file, sample, ByteRange.WHOLE).run(source)),
                        true);
            }
            adjoining.add(evidence);
            end = evidence.extent().end();
        }
        return new Whole<>(format.join(adjoining), false);
    }

    private E evidenceOf(RangeDiscovery.Outcome<E> ofWholeFile) {
        E evidence = ofWholeFile.evidence();
        if (evidence == null) {
            throw new AugerException(ofWholeFile.failure());
        }
        return evidence;
    }
}
