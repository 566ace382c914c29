package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Compression;
import io.auger.plugin.file.store.Entry;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.SampledFormat;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.TableColumn;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files whose types are guessed from a few records, until all have been read. */
final class SampledContent<E extends SampledFormat.Evidence, S extends SampledFormat.Schema> implements Content {
    private static final int GUESS_FILES = 4;
    private static final int SMALL_TABLE_FILES = 128;
    private static final long SMALL_TABLE_BYTES = 2 << 20;
    private static final int USUAL_COMPRESSION = 6;

    /** Below this limit, a file's first rows answer a query, so cutting it into ranges would only waste reads. */
    private static final long SMALL_LIMIT = 10_000;

    private final Discovery<E, S> discovery;
    private final List<Entry> files;
    private final S schema;
    private final double rowCount;
    private final @Nullable List<Discovery.Whole<E>> proof;
    private final IdentityHashMap<Entry, E> samples;

    private SampledContent(Discovery<E, S> discovery, List<Entry> files, List<Discovery.Whole<E>> proof) {
        this.discovery = discovery;
        this.files = files;
        this.proof = proof;
        samples = new IdentityHashMap<>();
        List<E> evidence = proof.stream().map(Discovery.Whole::evidence).toList();
        schema = discovery.format.merge(evidence);
        rowCount = evidence.stream().mapToDouble(E::rowCount).sum();
    }

    private SampledContent(Discovery<E, S> discovery, List<Entry> files) {
        this.discovery = discovery;
        this.files = files;
        proof = null;
        samples = discovery.source.sample(files, GUESS_FILES, discovery::sample);
        List<E> evidence = Source.inOrder(files, samples);
        schema = discovery.format.merge(evidence);
        double sampledBytes =
                evidence.stream().mapToDouble(each -> each.extent().end()).sum();
        rowCount = evidence.stream().mapToDouble(E::rowCount).sum() * contentBytes(files) / Math.max(1, sampledBytes);
    }

    static <E extends SampledFormat.Evidence, S extends SampledFormat.Schema> Content guess(
            Discovery<E, S> discovery, List<Entry> files) {
        List<Discovery.Whole<E>> known = discovery.known(files);
        if (known != null) {
            return new SampledContent<>(discovery, files, known);
        }
        if (files.size() <= SMALL_TABLE_FILES && contentBytes(files) <= SMALL_TABLE_BYTES) {
            try {
                return new SampledContent<>(discovery, files, discovery.discover(files));
            } catch (AugerException e) {
                // The file at fault may yet be pruned; if it is not, its reader fails in the same way.
                return new SampledContent<>(discovery, files);
            }
        }
        return new SampledContent<>(discovery, files);
    }

    @Override
    public List<TableColumn> columns() {
        return schema.columns();
    }

    @Override
    public boolean isProven() {
        return proof != null;
    }

    @Override
    public Content prove() {
        return isProven() ? this : new SampledContent<>(discovery, files, discovery.discover(files));
    }

    @Override
    public Content narrow(List<Entry> kept) {
        if (kept.size() == files.size()) {
            return this;
        }
        if (proof == null) {
            return guess(discovery, kept);
        }
        IdentityHashMap<Entry, Discovery.Whole<E>> byFile = new IdentityHashMap<>();
        for (int i = 0; i < files.size(); i++) {
            byFile.put(files.get(i), proof.get(i));
        }
        return new SampledContent<>(discovery, kept, Source.inOrder(kept, byFile));
    }

    @Override
    public double rowCount() {
        return rowCount;
    }

    @Override
    public ColumnStatistics statistics(TableColumn column) {
        return schema.statistics(column);
    }

    @Override
    public List<Part> parts(ScanRequest request) {
        boolean splits = request.limit() > SMALL_LIMIT || !request.filters().isEmpty();
        IdentityHashMap<Entry, E> evidence = new IdentityHashMap<>(samples);
        if (splits && proof == null) {
            List<Entry> large = files.stream().filter(discovery::isLarge).toList();
            List<E> found = discovery.source.inParallel(large.size(), i -> discovery.sample(large.get(i)));
            for (int i = 0; i < large.size(); i++) {
                evidence.put(large.get(i), found.get(i));
            }
        }
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            Entry file = files.get(i);
            E own = proof == null ? evidence.get(file) : proof.get(i).evidence();
            List<ByteRange> ranges = List.of(ByteRange.WHOLE);
            if (splits && own != null && (proof == null || !proof.get(i).isInSequence())) {
                ranges = discovery.ranges(file, own);
            }
            for (ByteRange range : ranges) {
                parts.add(new SampledPart(file, range, own, schema, isProven()));
            }
        }
        return parts;
    }

    private static double contentBytes(List<Entry> files) {
        return files.stream()
                .mapToDouble(file -> file.length() * (Compression.of(file.path()) == null ? 1.0 : USUAL_COMPRESSION))
                .sum();
    }
}
