package io.auger.server.plugin;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.Errand;
import io.auger.sdk.table.PluginContext;
import io.auger.sdk.type.Field;
import java.io.IOException;
import java.io.Serializable;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntConsumer;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds services in the plugin directory. Each folder there is one plugin with its libraries; a jar's manifest lists what
 * it offers under {@code Auger-Provides}, and is loaded when one of those is first asked for. What no folder offers is
 * looked for on the class path.
 */
public final class PluginLoader implements PluginContext {
    /** What is behind {@link #spread}. */
    public interface Spreader {
        @Nullable
        List<Object> spread(String plugin, List<? extends Errand<?>> errands);
    }

    private final Spreader spreader;
    private final @Nullable Path directory;
    private final ClassLoader server;
    private final Parallel parallel;
    private final @Nullable String host;
    private final Map<String, ClassLoader> loaders = new ConcurrentHashMap<>();
    private final Map<List<Object>, Optional<Object>> services = new ConcurrentHashMap<>();

    public PluginLoader(
            Spreader spreader, @Nullable Path directory, ClassLoader server, Parallel parallel, @Nullable String host) {
        this.host = host;
        this.directory = directory;
        this.server = server;
        this.parallel = parallel;
        this.spreader = spreader;
    }

    @Override
    public <T> @Nullable T service(Class<T> service, String name) {
        return services.computeIfAbsent(
                        List.of(service, name),
                        key -> Optional.ofNullable(PluginContext.provider(service, name, loaderOf(name))))
                .map(service::cast)
                .orElse(null);
    }

    /** The loader of the plugin that offers a name. */
    ClassLoader loaderOf(String name) {
        if (directory == null || !Files.isDirectory(directory)) {
            return server;
        }
        try {
            List<Path> folders = list(directory);
            // A folder is usually named for what it offers, and then no other has to be opened.
            folders.sort(Comparator.comparing(folder -> !folder.endsWith(name)));
            for (Path folder : folders) {
                List<Path> jars = Lists.filter(
                        Files.isDirectory(folder) ? list(folder) : List.of(folder),
                        file -> file.toString().endsWith(".jar"));
                if (offers(jars, name)) {
                    URL[] urls = new URL[jars.size()];
                    for (int i = 0; i < urls.length; i++) {
                        urls[i] = jars.get(i).toUri().toURL();
                    }
                    return loaders.computeIfAbsent(folder.toString(), key -> new PluginClassLoader(name, urls, server));
                }
            }
            return server;
        } catch (IOException e) {
            throw new AugerException("Cannot read the plugins in " + directory + ": " + e.getMessage(), e);
        }
    }

    private static boolean offers(List<Path> jars, String name) throws IOException {
        for (Path jar : jars) {
            try (JarFile file = new JarFile(jar.toFile(), false)) {
                Manifest manifest = file.getManifest();
                String offered =
                        manifest == null ? null : manifest.getMainAttributes().getValue("Auger-Provides");
                if (offered != null
                        && List.of(Field.fold(offered).split("[ ,]+")).contains(Field.fold(name))) {
                    return true;
                }
            }
        }
        return false;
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
