package io.auger.plugin.file.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.plugin.file.config.FormatConfig;
import io.auger.plugin.file.config.Workspace;
import io.auger.plugin.file.scan.FormatChoice;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.Failures;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.InsertNames;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.TableRequest;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A path that a statement may change: below a writable workspace, and reached through no link and no {@code ..}. */
public record WriteTarget(WritableStore store, Workspace workspace, TableRequest request, String path) {
    public static WriteTarget of(FileStore store, Workspace workspace, TableRequest request) throws IOException {
        String name = request.name();
        if (!(store instanceof WritableStore writable) || !workspace.isWritable()) {
            throw new AugerException("Cannot change " + name + ": the schema [" + workspace.qualifiedName()
                    + "] is not writable. Use a writable workspace, such as dfs.tmp");
        }
        if (Arrays.asList(name.split("/")).contains("..")) {
            throw new AugerException("Cannot change " + name + ": a path to be changed may not contain ..");
        }
        String path = workspace.resolve(name);
        if (path.equals(workspace.location())) {
            throw new AugerException("Cannot change the workspace " + workspace.qualifiedName() + " itself");
        }
        String existing = path;
        while (store.entry(existing) == null && !existing.equals(workspace.location())) {
            existing = PathText.parent(existing);
        }
        try {
            String below = existing.substring(workspace.location().length());
            if (!existing.equals(workspace.location())
                    && !store.realPath(existing)
                            .equals(PathText.normalize(store.realPath(workspace.location()) + "/" + below))) {
                throw new AugerException("Cannot change " + name + ": " + existing + " is a link, or lies behind one");
            }
        } catch (IOException e) {
            throw Failures.writing(path, e);
        }
        return new WriteTarget(writable, workspace, request, path);
    }

    /** Stores a small file in one step. Returns false if it exists and is not to be replaced. */
    public boolean writeText(String file, String text, @Nullable Integer permissions, boolean replace)
            throws IOException {
        String staged = StagedWrite.stagingDirectory(PathText.parent(file), InsertNames.newId());
        try {
            store.createDirectories(PathText.parent(file));
            try (OutputStream out = store.create(staged)) {
                if (permissions != null) {
                    store.setPermissions(staged, permissions);
                }
                out.write(text.getBytes(UTF_8));
            }
            return store.rename(staged, file, replace);
        } catch (IOException e) {
            throw Failures.writing(file, e);
        } finally {
            store.delete(staged);
        }
    }

    /** Removes a file, and never a directory. Returns false if there is none. */
    public boolean deleteFile(String file) {
        try {
            Entry entry = store.entry(file);
            if (entry == null || entry.isDirectory()) {
                return false;
            }
            store.delete(file);
            return true;
        } catch (IOException e) {
            throw Failures.writing(file, e);
        }
    }

    FormatChoice choose(FormatConfig config, Map<String, Object> arguments) {
        FormatSettings settings = new FormatSettings(
                config.properties(), arguments, new HashMap<>(request.options()), Set.of(), List.of());
        return new FormatChoice(request.user(), config.type(), settings);
    }

    static String extension(FormatConfig config) {
        return config.extensions().isEmpty()
                ? config.name()
                : config.extensions().get(0);
    }
}
