package io.auger.server.plugin;

import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.function.FunctionSet;
import io.auger.plan.function.Lazy;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.table.StoragePluginFactory;
import io.auger.sdk.type.Field;
import io.auger.server.udf.FunctionScan;
import io.auger.udf.FunctionLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A jar that a user has added, or a directory of classes. Its functions and its plugins are each read on first use. */
public final class Extension implements FunctionRegistry.Jar {
    static final String LIBRARIES = "META-INF/services/" + FunctionLibrary.class.getName();
    static final String LOADER_PREFIX = "jar:";

    /** @param kind {@code storage} or {@code format} */
    public record Plugin(String kind, String type, Object provider) {}

    private final String name;
    private final String origin;
    private volatile @Nullable Registration described;
    private final Lazy<Path> location;
    private final Lazy<ClassLoader> functionLoader;
    private final Lazy<ClassLoader> pluginLoader;
    private final Lazy<FunctionSet> functions = new Lazy<>(this::readFunctions);
    private final Lazy<List<Plugin>> plugins = new Lazy<>(this::readPlugins);
    private final Set<String> problems = Collections.synchronizedSet(new LinkedHashSet<>());

    /**
     * @param registration null for one that was there at start
     * @param libraries the jars to look in after this one; null if it is on the server's own class path
     */
    Extension(
            String name,
            @Nullable Registration registration,
            Supplier<Path> location,
            @Nullable List<Path> libraries,
            ClassLoader server) {
        this.name = name;
        this.described = registration;
        this.origin = registration == null ? name : registration.origin();
        this.location = new Lazy<>(location);
        this.functionLoader = new Lazy<>(() -> newLoader(libraries, server, true));
        this.pluginLoader = new Lazy<>(() -> newLoader(libraries, server, false));
    }

    private ClassLoader newLoader(@Nullable List<Path> libraries, ClassLoader server, boolean isForFunctions) {
        return libraries == null
                ? server
                : new PluginClassLoader(
                        LOADER_PREFIX + origin,
                        Lists.concat(List.of(location.get()), libraries),
                        server,
                        isForFunctions);
    }

    public String name() {
        return name;
    }

    public String origin() {
        return origin;
    }

    public @Nullable Registration registration() {
        return described;
    }

    /** A query from another Drillbit may have named the jar before the store told what it has. */
    Extension describedBy(Registration stored) {
        described = stored;
        return this;
    }

    /** What is wrong with it, or with any of its classes. Asking reads all of it. */
    public List<String> problems() {
        try {
            functions();
            plugins();
            return List.copyOf(problems);
        } catch (AugerException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    ClassLoader pluginLoader() {
        return pluginLoader.get();
    }

    @Override
    public Set<String> functionNames() {
        Registration registration = described;
        return registration == null ? functions().names() : registration.namesOf(Registration.Use.FUNCTION);
    }

    @Override
    public FunctionSet functions() {
        return functions.get();
    }

    @Override
    public boolean hasReadFunctions() {
        return functions.isMade();
    }

    public List<Plugin> plugins() {
        return plugins.get();
    }

    <T> @Nullable T provider(Class<T> service, String type) {
        Registration registration = described;
        if (registration != null
                && !registration.names().isEmpty()
                && !registration.namesOf(Registration.Use.PLUGIN).contains(Field.fold(type))) {
            return null;
        }
        for (Plugin plugin : plugins()) {
            if (plugin.type().equalsIgnoreCase(type) && service.isInstance(plugin.provider())) {
                return service.cast(plugin.provider());
            }
        }
        return null;
    }

    boolean isForFunctions() throws IOException {
        return JarContents.text(location.get(), FunctionScan.MARKER) != null
                || !JarContents.providers(location.get(), LIBRARIES).isEmpty();
    }

    private FunctionSet readFunctions() {
        Registration registration = described;
        FunctionSet found = new FunctionSet(origin);
        if (registration == null || registration.use() == Registration.Use.FUNCTION) {
            try {
                String marker = JarContents.text(location.get(), FunctionScan.MARKER);
                if (marker != null) {
                    new FunctionScan(functionLoader.get(), found, this::report)
                            .readModule(marker, JarContents.classNames(location.get()));
                }
                for (String library : JarContents.providers(location.get(), LIBRARIES)) {
                    new FunctionScan(functionLoader.get(), found, this::report).readLibrary(library);
                }
            } catch (IOException e) {
                reportUnreadable(e);
            }
        }
        return found;
    }

    private List<Plugin> readPlugins() {
        Registration registration = described;
        List<Plugin> found = new ArrayList<>();
        if (registration == null || registration.use() == Registration.Use.PLUGIN) {
            try {
                collect(StoragePluginFactory.class, factory -> new Plugin("storage", factory.type(), factory), found);
                collect(FormatProvider.class, provider -> new Plugin("format", provider.type(), provider), found);
            } catch (IOException e) {
                reportUnreadable(e);
            }
        }
        return found;
    }

    private <T> void collect(Class<T> service, Function<T, Plugin> description, List<Plugin> found) throws IOException {
        for (String provider : JarContents.providers(location.get(), "META-INF/services/" + service.getName())) {
            try {
                found.add(description.apply(Class.forName(provider, true, pluginLoader())
                        .asSubclass(service)
                        .getConstructor()
                        .newInstance()));
            } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
                report("Class " + provider + ": it cannot be loaded as a " + service.getSimpleName() + ": " + e);
            }
        }
    }

    private void reportUnreadable(IOException e) {
        report("Jar " + name + " cannot be read: " + e.getMessage());
    }

    private void report(String problem) {
        if (problems.add(problem)) {
            LoggerFactory.getLogger(Extension.class).warn("In {}: {}", name, problem);
        }
    }

    /** Removes this host's copy of a registered jar. Its classes go once nothing refers to them. */
    void discard() {
        if (described != null && location.isMade()) {
            JarShelf.deleteCopy(location.get());
        }
    }
}
