package io.auger.server.plugin;

import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.function.FunctionSet;
import io.auger.plan.function.Lazy;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.table.PluginContext;
import io.auger.server.config.BootConfig;
import io.auger.server.store.Store;
import io.auger.udf.FunctionLibrary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.drill.exec.ops.ContextInformation;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The jars that users have added, at start or by a statement. Each Drillbit follows the store, and fetches a jar on first use. */
public final class Extensions implements AutoCloseable {
    static final String COLLECTION = "sys.jars";
    // Named, since a ServiceLoader would load users' libraries from the class path too, without their own loaders.
    private static final String BUILT_IN = "io.auger.functions.BuiltInFunctions";

    final Store store;
    final Leases leases = new Leases();
    final Lazy<JarShelf> shelf;
    private final ClassLoader server;
    private final Lazy<FunctionLibrary> library = new Lazy<>(this::builtInLibrary);
    private final Supplier<FunctionSet> builtIn =
            FunctionRegistry.of(() -> List.of(library.get()).iterator()).builtIn();
    private final Lazy<InstalledJars> installed;
    /** By origin, with those that were dropped and that a running query may need. */
    private final Map<String, Extension> known = new ConcurrentHashMap<>();

    private Map<String, String> stored = Map.of();
    private volatile List<Extension> registered = List.of();

    Extensions(BootConfig boot, Store store, ClassLoader server, PluginContext context) {
        this.store = store;
        this.server = server;
        this.shelf = new Lazy<>(() -> new JarShelf(boot, context));
        this.installed =
                new Lazy<>(() -> InstalledJars.find(boot, server, library.get().getClass()));
    }

    private FunctionLibrary builtInLibrary() {
        try {
            return Class.forName(BUILT_IN, true, server)
                    .asSubclass(FunctionLibrary.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new AugerException("The built-in functions are not on the class path", e);
        }
    }

    /** Catches up with the store. A store that cannot be read leaves the jars as they were. */
    synchronized void refresh() {
        try {
            Map<String, String> now = store.all(COLLECTION);
            if (!now.equals(stored)) {
                stored = new TreeMap<>(now);
                follow();
            }
        } catch (AugerException e) {
            LoggerFactory.getLogger(Extensions.class).warn("Cannot read the list of jars", e);
        }
    }

    private void follow() {
        List<Extension> current = new ArrayList<>();
        stored.forEach((name, json) -> {
            try {
                Registration jar = Registration.parse(name, json);
                current.add(known.computeIfAbsent(jar.origin(), origin -> fetched(jar))
                        .describedBy(jar));
            } catch (AugerException e) {
                LoggerFactory.getLogger(Extensions.class).warn("Passing over jar {}", name, e);
            }
        });
        registered = current;
        for (Extension extension : Lists.filter(known.values(), each -> !current.contains(each))) {
            leases.afterRunningQueries(() -> {
                if (!registered.contains(extension) && known.remove(extension.origin(), extension)) {
                    extension.discard();
                }
            });
        }
    }

    private Extension fetched(Registration jar) {
        return of(jar, () -> shelf.get().fetch(jar));
    }

    Extension of(Registration jar, Supplier<Path> location) {
        return new Extension(jar.name(), jar, location, installed.get().libraries(), server);
    }

    /** Those that statements added come first. */
    public List<Extension> all() {
        return Lists.concat(registered, installed.get().extensions());
    }

    public boolean hasRegistered() {
        return !registered.isEmpty();
    }

    /** For the executor, which looks functions up by id alone. */
    public FunctionRegistry functionsById() {
        return new FunctionRegistry(
                builtIn, List.of(), origin -> byOrigin(origin).functions(), null);
    }

    /** For planning one query. */
    public FunctionRegistry functions(boolean withRegistered, Supplier<ContextInformation> query) {
        List<Extension> jars = withRegistered ? all() : installed.get().extensions();
        return new FunctionRegistry(
                builtIn, jars, origin -> byOrigin(origin).functions(), jars.isEmpty() ? null : query.get());
    }

    Extension byOrigin(String origin) {
        Registration jar = Registration.ofOrigin(origin);
        if (jar != null) {
            return known.computeIfAbsent(origin, key -> fetched(jar));
        }
        return installed.get().extensions().stream()
                .filter(extension -> extension.origin().equals(origin))
                .findFirst()
                .orElseThrow(() -> new AugerException("A Drillbit lacks " + origin + ". Do all have the same jars?"));
    }

    /** It is from a dropped jar only if no other has the type, and a query from before the drop is still running. */
    <T> @Nullable T provider(Class<T> service, String type) {
        for (Extension extension : Lists.concat(all(), known.values())) {
            T provider = extension.provider(service, type);
            if (provider != null) {
                return provider;
            }
        }
        return null;
    }

    boolean isDropped(Object provider) {
        return provider.getClass().getClassLoader() instanceof PluginClassLoader loader
                && loader.getName().startsWith(Extension.LOADER_PREFIX)
                && all().stream().noneMatch(each -> loader.getName().equals(Extension.LOADER_PREFIX + each.origin()));
    }

    @Override
    public void close() {
        known.values().forEach(Extension::discard);
    }
}
