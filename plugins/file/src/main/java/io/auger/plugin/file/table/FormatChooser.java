package io.auger.plugin.file.table;

import io.auger.plugin.file.config.FormatConfig;
import io.auger.plugin.file.config.Formats;
import io.auger.plugin.file.config.Workspace;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.FileStore;
import io.auger.sdk.AugerException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which format a set of files is read with. */
public final class FormatChooser {
    /**
     * @param members the files that have the format
     * @param stranger the error for the first that does not; it counts only if that file is not pruned
     */
    public record Verdict(
            @Nullable FormatConfig format,
            List<Entry> members,
            @Nullable AugerException stranger) {}

    private final FileStore store;
    private final Formats formats;
    private final Workspace workspace;
    private final @Nullable String forcedType;

    /** @param forcedType a table function's {@code type}, as which every file is then read */
    public FormatChooser(FileStore store, Formats formats, Workspace workspace, @Nullable String forcedType) {
        this.store = store;
        this.formats = formats;
        this.workspace = workspace;
        this.forcedType = forcedType;
    }

    /** The format is that of the first file which has one. */
    public Verdict choose(List<Entry> files) {
        if (forcedType != null) {
            return new Verdict(
                    files.isEmpty()
                            ? null
                            : formats.ofType(forcedType, files.get(0).path()),
                    files,
                    null);
        }
        FormatConfig chosen = null;
        AugerException stranger = null;
        List<Entry> members = new ArrayList<>(files.size());
        for (Entry file : files) {
            try {
                chosen = formatOf(file, chosen, members);
                members.add(file);
            } catch (AugerException e) {
                stranger = stranger == null ? e : stranger;
            }
        }
        return new Verdict(chosen, members, stranger);
    }

    private FormatConfig formatOf(Entry file, @Nullable FormatConfig chosen, List<Entry> members) {
        FormatConfig own = formats.of(store.file(file), workspace);
        if (own == null) {
            throw new AugerException(
                    "The format of " + file.path() + " is not known. Give it in a table function, as in"
                            + " TABLE(... (type => 'json')), or choose other files with a glob such as *.json");
        }
        if (chosen != null && !own.readsAs(chosen)) {
            throw new AugerException("The files of a table must have one format, but "
                    + members.get(0).path() + " is " + chosen.name() + " and " + file.path() + " is " + own.name()
                    + ". A glob can choose one kind");
        }
        return chosen == null ? own : chosen;
    }
}
