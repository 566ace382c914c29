package io.auger.plugin.hive.acid;

import io.auger.plugin.hive.metastore.Snapshot;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.FileService;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.hive.common.ValidWriteIdList;
import org.jspecify.annotations.Nullable;

/**
 * The locations that hold a partition's committed writes, each write once.
 *
 * @param plain those whose files have the table's own columns: all of an insert-only table's, and those that were
 *     loaded, or were there before the table became transactional
 * @param inserts files of events
 * @param deletes files of events
 */
public record CommittedFiles(List<String> plain, List<String> inserts, List<String> deletes) {
    public interface Lister {
        List<FileService.Child> children(String location) throws IOException;
    }

    private static final Comparator<Generation> WIDEST_FIRST = Comparator.comparingLong(Generation::firstWrite)
            .thenComparing(Generation::lastWrite, Comparator.reverseOrder())
            .thenComparingLong(Generation::statement)
            .thenComparing(Generation::transaction, Comparator.reverseOrder());

    public static CommittedFiles of(String location, Snapshot snapshot, boolean isInsertOnly, Lister lister)
            throws IOException {
        CommittedFiles files = new CommittedFiles(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<Generation> generations = new ArrayList<>();
        for (FileService.Child child : lister.children(location)) {
            Generation generation = child.isDirectory() ? Generation.of(child.name()) : null;
            if (generation == null && child.isDirectory() && child.name().matches("(base|delta|delete_delta)_.*")) {
                throw new AugerException("the name of " + location + "/" + child.name() + " is not known");
            } else if (generation == null && !isHidden(child.name())) {
                files.plain.add(location + "/" + child.name());
            } else if (generation != null
                    && (generation.transaction() == 0
                            || snapshot.transactions().isTxnValid(generation.transaction()))) {
                generations.add(generation);
            }
        }
        generations.sort(WIDEST_FIRST);
        List<Generation> chosen = new ArrayList<>();
        Generation base = base(location, generations, snapshot.writes(), lister);
        if (base != null) {
            files.plain.clear();
            chosen.add(base);
        }
        for (Generation.Role role : List.of(Generation.Role.DELTA, Generation.Role.DELETE_DELTA)) {
            chosen.addAll(deltas(generations, role, base == null ? 0 : base.lastWrite(), snapshot.writes()));
        }
        for (Generation generation : chosen) {
            String directory = location + "/" + generation.name();
            if (isInsertOnly) {
                files.plain.add(directory);
            } else {
                files.add(directory, generation.role(), lister);
            }
        }
        if (!files.plain.isEmpty() && !files.deletes.isEmpty()) {
            throw new AugerException("rows were deleted in " + location
                    + ", where some files have no row ids. A major compaction gives them some");
        }
        return files;
    }

    private void add(String directory, Generation.Role role, Lister lister) throws IOException {
        for (FileService.Child child : lister.children(directory)) {
            if (child.name().endsWith("_flush_length")) {
                throw new AugerException("a stream is still writing to " + directory);
            }
            if (!isHidden(child.name())) {
                List<String> kind = role == Generation.Role.DELETE_DELTA
                        ? deletes
                        : child.name().startsWith("bucket_") ? inserts : plain;
                kind.add(directory + "/" + child.name());
            }
        }
    }

    /** The latest base that may be read. One that was compacted holds every write before it, and an overwrite its own. */
    private static @Nullable Generation base(
            String location, List<Generation> generations, ValidWriteIdList writes, Lister lister) throws IOException {
        Generation tooNew = null;
        for (Generation base : generations) {
            if (base.role() == Generation.Role.BASE) {
                boolean isCompacted = base.transaction() != 0
                        || base.lastWrite() < 0
                        || lister.children(location + "/" + base.name()).stream()
                                .anyMatch(child -> child.name().equals("_metadata_acid"));
                if (isCompacted ? writes.isValidBase(base.lastWrite()) : writes.isWriteIdValid(base.lastWrite())) {
                    return base;
                }
                tooNew = isCompacted ? base : tooNew;
            }
        }
        if (tooNew != null) {
            throw new AugerException(location + " was compacted to " + tooNew.name()
                    + ", past the writes that were committed when the query began");
        }
        return null;
    }

    private static List<Generation> deltas(
            List<Generation> generations, Generation.Role role, long baseWrite, ValidWriteIdList writes) {
        List<Generation> chosen = new ArrayList<>();
        Generation last = null;
        for (Generation delta : generations) {
            boolean isAnotherStatement = last != null
                    && last.statement() >= 0
                    && delta.statement() > last.statement()
                    && delta.firstWrite() == last.firstWrite()
                    && delta.lastWrite() == last.lastWrite();
            if (delta.role() == role
                    && (isAnotherStatement || delta.lastWrite() > (last == null ? baseWrite : last.lastWrite()))
                    && writes.isWriteIdRangeValid(delta.firstWrite(), delta.lastWrite())
                            != ValidWriteIdList.RangeResponse.NONE) {
                chosen.add(delta);
                last = delta;
            }
        }
        return chosen;
    }

    private static boolean isHidden(String name) {
        return name.startsWith("_") || name.startsWith(".");
    }
}
