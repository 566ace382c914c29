package io.auger.plugin.file.table;

import io.auger.plugin.file.config.Workspace;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.Glob;
import io.auger.plugin.file.store.Lister;
import io.auger.plugin.file.store.PathText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files that a table's name stands for.
 *
 * @param root the directory that was named, or the one that holds the file or the glob's first wildcard
 * @param isDirectory whether the name is that of a directory
 */
public record FileSelection(String root, boolean isDirectory, List<Entry> files) {
    /** A name is a glob only if no file has it. Null if nothing matches. */
    public static @Nullable FileSelection find(FileStore store, Lister lister, Workspace workspace, String name)
            throws IOException {
        String path = workspace.resolve(name);
        int special = Glob.firstSpecial(name);
        Entry named;
        try {
            named = store.entry(path);
        } catch (IOException e) {
            if (special < 0) {
                throw Failures.reading(path, e);
            }
            // A glob may be longer than a file's name can be.
            named = null;
        }
        if (named != null) {
            String root = named.isDirectory() ? path : PathText.parent(path);
            return new FileSelection(root, named.isDirectory(), lister.files(List.of(named)));
        }
        int rootLength = name.lastIndexOf('/', special) + 1;
        Entry root = special < 0 ? null : store.entry(workspace.resolve(name.substring(0, rootLength)));
        if (root == null) {
            return null;
        }
        List<Entry> matches = new ArrayList<>();
        for (String pattern : Glob.alternatives(name.substring(rootLength))) {
            matches.addAll(lister.matches(root, pattern));
        }
        return matches.isEmpty() ? null : new FileSelection(root.path(), false, lister.files(matches));
    }
}
