package io.auger.server.plugin;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.table.Errand;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.table.StoragePluginFactory;
import io.auger.sdk.type.Field;
import io.auger.server.config.BootConfig;
import io.auger.server.store.Store;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Finds services in the plugin directory. Each folder there is one plugin with its libraries; a jar's manifest lists what
 * it offers under {@code Auger-Provides}, and is loaded when one of those is first asked for. What no folder offers is
 * looked for in users' jars, and then on the class path.
 */
public final class PluginLoader implements PluginContext {
    /** What is behind {@link #spread}. */
    public interface Spreader {
        @Nullable
        List<Object> spread(String plugin, List<? extends Errand<?>> errands);
    }

    public static final String BUILT_IN = "built-in";

    /** A type of storage or format, and the jar that has it. */
    public record Offer(String type, String kind, String source) {}

    private final Spreader spreader;
    private final Extensions extensions;
    private final Map<String, ClassLoader> loadersByType = new ConcurrentHashMap<>();
    private final @Nullable Path directory;
    private final ClassLoader server;
    private final Parallel parallel;
    private final @Nullable String host;
    private final Map<String, ClassLoader> loaders = new ConcurrentHashMap<>();
    private final Map<List<Object>, Optional<Object>> services = new ConcurrentHashMap<>();

    public PluginLoader(
            Spreader spreader,
            @Nullable Path directory,
            ClassLoader server,
            Parallel parallel,
            BootConfig boot,
            Store store) {
        this.host = boot.text(BootConfig.HOST);
        this.directory = directory;
        this.server = server;
        this.parallel = parallel;
        this.spreader = spreader;
        this.extensions = new Extensions(boot, store, server, this);
    }

    public Extensions extensions() {
        return extensions;
    }

    @Override
    public <T> @Nullable T service(Class<T> service, String name) {
        T added = loaderOf(name) == server ? extensions.provider(service, name) : null;
        return added != null
                ? added
                : services.computeIfAbsent(
                                List.of(service, name),
                                key -> Optional.ofNullable(PluginContext.provider(service, name, loaderOf(name))))
                        .map(service::cast)
                        .orElse(null);
    }

    /** Every type that can be configured. Asking loads every plugin. */
    public List<Offer> offers() {
        Map<String, Offer> offers = new TreeMap<>();
        for (Extension jar : extensions.all()) {
            try {
                jar.plugins()
                        .forEach(plugin ->
                                offers.putIfAbsent(plugin.type(), new Offer(plugin.type(), plugin.kind(), jar.name())));
            } catch (AugerException e) {
                LoggerFactory.getLogger(PluginLoader.class).warn("Cannot list the plugins of {}", jar.name(), e);
            }
        }
        List<ClassLoader> builtIn = new ArrayList<>(directory == null ? List.of(server) : List.of());
        folders().forEach(folder -> typesIn(folder).forEach(type -> builtIn.add(loaderOf(type))));
        for (ClassLoader loader : new LinkedHashSet<>(builtIn)) {
            ServiceLoader.load(StoragePluginFactory.class, loader)
                    .forEach(factory ->
                            offers.putIfAbsent(factory.type(), new Offer(factory.type(), "storage", BUILT_IN)));
            ServiceLoader.load(FormatProvider.class, loader)
                    .forEach(provider ->
                            offers.putIfAbsent(provider.type(), new Offer(provider.type(), "format", BUILT_IN)));
        }
        return List.copyOf(offers.values());
    }

    /** The loader of this name: that of a user's jar, or of the folder that offers a type, or else the server's. */
    ClassLoader loaderOf(String name) {
        return name.startsWith(Extension.LOADER_PREFIX)
                ? extensions
                        .byOrigin(name.substring(Extension.LOADER_PREFIX.length()))
                        .pluginLoader()
                : loadersByType.computeIfAbsent(name, this::findLoader);
    }

    private ClassLoader findLoader(String type) {
        List<Path> folders = folders();
        // A folder is usually named for what it offers, and then no other has to be opened.
        folders.sort(Comparator.comparing(folder -> !folder.endsWith(type)));
        for (Path folder : folders) {
            if (typesIn(folder).contains(Field.fold(type))) {
                return loaders.computeIfAbsent(
                        folder.toString(), key -> new PluginClassLoader(type, jarsOf(folder), server, false));
            }
        }
        return server;
    }

    private List<Path> folders() {
        try {
            return directory == null || !Files.isDirectory(directory) ? new ArrayList<>() : list(directory);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static List<Path> jarsOf(Path folder) {
        return folder.toString().endsWith(".jar") ? List.of(folder) : JarContents.jarsIn(folder);
    }

    private List<String> typesIn(Path folder) {
        for (Path jar : jarsOf(folder)) {
            try (JarFile file = new JarFile(jar.toFile(), false)) {
                Manifest manifest = file.getManifest();
                String offered =
                        manifest == null ? null : manifest.getMainAttributes().getValue("Auger-Provides");
                if (offered != null) {
                    return List.of(Field.fold(offered).split("[ ,]+"));
                }
            } catch (IOException e) {
                throw unreadable(e);
            }
        }
        return List.of();
    }

    private AugerException unreadable(IOException e) {
        return new AugerException("Cannot read the plugins in " + directory + ": " + e.getMessage(), e);
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return new ArrayList<>(entries.sorted().toList());
        }
    }

    @Override
    public void inParallel(int count, IntConsumer task) {
        parallel.run(count, task);
    }

    @Override
    public @Nullable String host() {
        return host;
    }

    @Override
    @SuppressWarnings("unchecked") // Each result is its errand's.
    public <R extends Serializable> @Nullable List<R> spread(String plugin, List<? extends Errand<R>> errands) {
        return (List<R>) (List<?>) spreader.spread(plugin, errands);
    }

    @Override
    public ClassLoader resources() {
        return server;
    }
}
