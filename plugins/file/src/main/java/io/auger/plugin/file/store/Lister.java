package io.auger.plugin.file.store;

import io.auger.sdk.AugerException;
import io.auger.sdk.table.PluginContext;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the data files below a path or a glob, with one look at each. */
public final class Lister {
    private static final int DIRECTORIES_PER_TASK = 32;

    private final FileStore store;
    private final PluginContext context;

    public Lister(FileStore store, PluginContext context) {
        this.store = store;
        this.context = context;
    }

    /** A directory's entries without hidden ones, and without the files of an INSERT that is not yet whole. */
    public List<Entry> children(String directory) {
        return children(directory, name -> !PathText.isHidden(name));
    }

    /** What a pattern with no braces matches. Hidden names match only a level that itself starts as they do, and Auger's own, such as those of temporary tables, match no wildcard. */
    public List<Entry> matches(Entry root, String pattern) throws IOException {
        List<Entry> matches = List.of(root);
        for (String level : pattern.split("/")) {
            if (level.equals("..")) {
                throw new AugerException("The glob " + pattern + " has .. after a wildcard");
            }
            if (level.isEmpty() || level.equals(".")) {
                continue;
            }
            Predicate<String> matcher = Glob.firstSpecial(level) < 0 ? null : Glob.matcher(level);
            List<Entry> below = new ArrayList<>();
            for (Entry parent : matches) {
                if (parent.isDirectory() && matcher != null) {
                    below.addAll(children(
                            parent.path(),
                            name -> (PathText.isHidden(level) || !PathText.isHidden(name))
                                    && !name.startsWith(".auger-")
                                    && matcher.test(name)));
                } else if (parent.isDirectory()) {
                    Entry named = store.entry(PathText.child(parent.path(), level));
                    if (named != null) {
                        below.add(named);
                    }
                }
            }
            matches = below;
        }
        return matches;
    }

    /** The given files and all those below the given directories, each once, in path order. */
    public List<Entry> files(List<Entry> roots) {
        List<Entry> files = new ArrayList<>();
        List<Visit> level = new ArrayList<>();
        sort(roots, null, files, level);
        files.replaceAll(this::located);
        while (!level.isEmpty()) {
            List<Visit> visits = level;
            context.inParallel((visits.size() + DIRECTORIES_PER_TASK - 1) / DIRECTORIES_PER_TASK, task -> {
                int end = Math.min(visits.size(), (task + 1) * DIRECTORIES_PER_TASK);
                for (Visit visit : visits.subList(task * DIRECTORIES_PER_TASK, end)) {
                    refuseLoop(visit);
                    visit.children = children(visit.directory.path());
                }
            });
            level = new ArrayList<>();
            for (Visit visit : visits) {
                sort(visit.children, visit, files, level);
            }
        }
        files.sort(Comparator.comparing(Entry::path));
        List<Entry> distinct = new ArrayList<>(files.size());
        for (Entry file : files) {
            if (distinct.isEmpty() || !distinct.get(distinct.size() - 1).path().equals(file.path())) {
                distinct.add(file);
            }
        }
        return distinct;
    }

    private Entry located(Entry file) {
        try {
            return file.blocks().all().isEmpty() ? store.located(file) : file;
        } catch (IOException e) {
            throw Failures.reading(file.path(), e);
        }
    }

    private static void sort(List<Entry> entries, @Nullable Visit parent, List<Entry> files, List<Visit> directories) {
        for (Entry entry : entries) {
            if (entry.isDirectory()) {
                directories.add(new Visit(entry, parent));
            } else {
                files.add(entry);
            }
        }
    }

    private void refuseLoop(Visit visit) {
        String path = visit.directory.path();
        try {
            for (Visit above = visit.parent; above != null; above = above.parent) {
                if (above.directory.identity() == visit.directory.identity()
                        && store.realPath(above.directory.path()).equals(store.realPath(path))) {
                    throw new AugerException(
                            path + " is a link back to " + above.directory.path() + ", which holds it");
                }
            }
        } catch (IOException e) {
            throw Failures.reading(path, e);
        }
    }

    private List<Entry> children(String directory, Predicate<String> isWanted) {
        try {
            List<Entry> entries = new ArrayList<>();
            FileStore.Listing listing = committed(directory);
            for (String name : listing.names()) {
                Entry entry = isWanted.test(name) ? listing.entries().named(name) : null;
                if (entry != null) {
                    entries.add(entry);
                }
            }
            entries.sort(Comparator.comparing(Entry::path));
            return entries;
        } catch (NoSuchFileException e) {
            throw new AugerException(directory + " was removed while it was being listed", e);
        } catch (IOException e) {
            throw Failures.reading(directory, e);
        }
    }

    /**
     * A listing is not taken in one instant, so it may hold some files of an INSERT and miss its marker. An INSERT counts
     * only if its marker was gone before the listing began, which takes a second listing to be sure of.
     */
    private FileStore.Listing committed(String directory) throws IOException {
        FileStore.Listing first = store.list(directory);
        Map<String, Boolean> isCommitted = new HashMap<>();
        for (String name : first.names()) {
            String id = InsertNames.idOf(name);
            if (id != null && !isCommitted.containsKey(id)) {
                isCommitted.put(id, store.entry(PathText.child(directory, InsertNames.marker(id))) == null);
            }
        }
        if (isCommitted.isEmpty()) {
            return first;
        }
        FileStore.Listing second = store.list(directory);
        List<String> names = second.names().stream()
                .filter(name -> {
                    String id = InsertNames.idOf(name);
                    return id == null || isCommitted.getOrDefault(id, false);
                })
                .toList();
        return new FileStore.Listing(names, second.entries());
    }

    private static final class Visit {
        final Entry directory;
        final @Nullable Visit parent;
        List<Entry> children = List.of();

        Visit(Entry directory, @Nullable Visit parent) {
            this.directory = directory;
            this.parent = parent;
        }
    }
}
