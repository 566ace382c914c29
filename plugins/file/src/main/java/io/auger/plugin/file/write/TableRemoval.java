package io.auger.plugin.file.write;

import io.auger.plugin.file.config.FileConfig;
import io.auger.plugin.file.config.Workspace;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.InsertNames;
import io.auger.plugin.file.store.Lister;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.plugin.file.table.FormatChooser;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/** DROP TABLE, which removes only what is plainly one table. */
public final class TableRemoval {
    /** The hidden files that Auger, Drill, Hadoop, Spark and file browsers leave beside data. */
    private static final Pattern SIDECAR =
            Pattern.compile("\\.auger-.*|\\.drill\\..*|\\.stats\\.drill|\\..*\\.crc|\\.DS_Store"
                    + "|_SUCCESS|_metadata|_common_metadata|_temporary|_committed_.*|_started_.*");

    private TableRemoval() {}

    /** Returns false if there is no such table. */
    public static boolean drop(WriteTarget target, FileConfig config, Lister lister) throws IOException {
        WritableStore store = target.store();
        Entry table = store.entry(target.path());
        if (table == null) {
            return false;
        }
        String refusal = "Cannot drop " + target.request().name() + ": ";
        String realPath = store.realPath(table.path());
        for (Workspace workspace : config.workspaces().values()) {
            if (store.entry(workspace.location()) != null
                    && PathText.isWithin(store.realPath(workspace.location()), realPath)) {
                throw new AugerException(refusal + "it holds the workspace " + workspace.qualifiedName());
            }
        }
        if (table.isDirectory()) {
            refuseForeignEntries(store, realPath, refusal);
        }
        // A default format would make data of any file at all.
        Workspace strict = new Workspace(target.workspace().qualifiedName(), "/", false, null, false);
        AugerException stranger = new FormatChooser(store, config.formats(), strict, null)
                .choose(lister.files(List.of(table)))
                .stranger();
        if (stranger != null) {
            throw new AugerException(refusal + "it is not one table. " + stranger.getMessage());
        }
        String hidden = PathText.child(PathText.parent(table.path()), ".auger-dropped-" + InsertNames.newId());
        try {
            store.rename(table.path(), hidden, false);
            store.delete(hidden);
        } catch (IOException e) {
            throw Failures.writing(table.path(), e);
        }
        return true;
    }

    private static void refuseForeignEntries(FileStore store, String directory, String refusal) throws IOException {
        for (String name : store.names(directory)) {
            String path = PathText.child(directory, name);
            if (SIDECAR.matcher(name).matches()) {
                continue;
            }
            Entry entry = PathText.isHidden(name) ? null : store.entry(path);
            if (entry == null) {
                throw new AugerException(refusal + "it holds " + path + ", which is not part of a table");
            }
            if (entry.isDirectory() && store.realPath(path).equals(path)) {
                refuseForeignEntries(store, path, refusal);
            }
        }
    }
}
