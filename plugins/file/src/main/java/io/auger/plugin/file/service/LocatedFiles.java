package io.auger.plugin.file.service;

import io.auger.plugin.file.hadoop.HadoopConnection;
import io.auger.plugin.file.scan.FormatChoice;
import io.auger.plugin.file.scan.Source;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.FileStore;
import io.auger.plugin.file.store.Lister;
import io.auger.plugin.file.store.LocalStore;
import io.auger.plugin.file.store.PathText;
import io.auger.sdk.file.FileService;
import io.auger.sdk.file.FileSet;
import io.auger.sdk.file.FormatSettings;
import io.auger.sdk.table.BatchReader;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Split;
import io.auger.sdk.table.Table;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Files on whichever file systems their locations name. */
record LocatedFiles(String plugin, Map<String, String> settings, PluginContext context) implements FileService.Access {
    private static final Pattern LOCATION =
            Pattern.compile("(?:([A-Za-z][\\w+.-]*):(?://([^/]*))?)?(.*)", Pattern.DOTALL);

    /** @param fileSystem its URI */
    private record Place(String fileSystem, String path) {}

    @Override
    public List<FileService.Child> children(String user, String location) throws IOException {
        Place place = place(location);
        FileStore store = store(user, place.fileSystem);
        Entry directory = store.entry(place.path);
        List<FileService.Child> children = new ArrayList<>();
        if (directory != null && directory.isDirectory()) {
            FileStore.Listing listing = store.list(place.path);
            for (String name : listing.names()) {
                Entry entry = listing.entries().named(name);
                if (entry != null) {
                    children.add(new FileService.Child(name, entry.isDirectory()));
                }
            }
        }
        return children;
    }

    @Override
    public @Nullable String readText(String user, String location) throws IOException {
        Place place = place(location);
        return store(user, place.fileSystem).readText(place.path);
    }

    @Override
    public Table table(FileSet set) throws IOException {
        String fileSystem =
                set.locations().isEmpty() ? "file:///" : place(set.locations().get(0)).fileSystem;
        FileStore store = store(set.user(), fileSystem);
        List<Entry> roots = new ArrayList<>();
        for (String location : set.locations()) {
            Entry root = store.entry(place(location).path);
            if (root != null) {
                roots.add(root);
            }
        }
        FormatSettings format = new FormatSettings(set.properties(), Map.of(), Map.of(), Set.of(), List.of());
        return new FileSetTable(
                fileSystem,
                source(fileSystem, new FormatChoice(set.user(), set.format(), format, set.declaration())),
                set.declaration().columns(),
                new Lister(store, context).files(roots));
    }

    @Override
    public BatchReader open(Split split, ScanRequest request) {
        LocatedSplit located = (LocatedSplit) split;
        return located.files().open(source(located.fileSystem(), located.files().format()), request);
    }

    private Source source(String fileSystem, FormatChoice choice) {
        Source.Owner owner = new Source.Owner() {
            @Override
            public String name() {
                return plugin;
            }

            @Override
            public Source source(FormatChoice other) {
                return LocatedFiles.this.source(fileSystem, other);
            }
        };
        return new Source(owner, store(choice.user(), fileSystem), context, choice);
    }

    private FileStore store(String user, String fileSystem) {
        return fileSystem.startsWith("file:")
                ? new LocalStore()
                : new HadoopConnection(plugin, fileSystem, settings, context.host()).storeFor(user);
    }

    private Place place(String location) {
        Matcher parts = LOCATION.matcher(location);
        if (!parts.matches() || parts.group(1) == null) {
            return new Place(place(HadoopConnection.defaultUri(settings)).fileSystem, PathText.normalize(location));
        }
        return new Place(
                Field.fold(parts.group(1)) + "://" + Objects.toString(parts.group(2), "") + "/",
                PathText.normalize(parts.group(3)));
    }
}
