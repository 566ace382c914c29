package io.auger.server.plugin;

import io.auger.sdk.AugerException;
import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.StoragePluginFactory;
import io.auger.sdk.write.DirectoryPlugin;
import io.auger.server.config.BootConfig;
import io.auger.server.store.Store;
import io.auger.server.system.InformationSchema;
import io.auger.server.system.RowsTable;
import io.auger.server.system.SystemTables;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The configured storage plugins. Each is made when a query first names it, and again when its JSON has changed. */
public final class StorageRegistry implements AutoCloseable {
    private static final Set<String> RESERVED = Set.of(SystemTables.SCHEMA, InformationSchema.NAME);

    private record Instance(String config, StoragePluginFactory factory, StoragePlugin plugin) {}

    private final PluginLoader loader;
    private final PluginConfigs configs;
    private final Leases leases;
    private final Map<String, Instance> instances = new ConcurrentHashMap<>();

    public StorageRegistry(PluginLoader loader, BootConfig boot, Store store) {
        this.loader = loader;
        this.leases = loader.extensions().leases;
        this.configs = new PluginConfigs(store, boot, loader);
        PluginOverrides.apply(boot, configs);
    }

    /** Whoever uses plugins holds a lease meanwhile, so that a change of configuration closes none under it. */
    public Leases.Lease lease() {
        // Before the lease, so that a jar that was dropped earlier is not kept for this holder.
        loader.extensions().refresh();
        return leases.take();
    }

    public PluginLoader loader() {
        return loader;
    }

    /** Like {@link #get}, for one run: a plugin that it has once used stays the same. */
    public Function<String, StoragePlugin> forOneRun() {
        Map<String, StoragePlugin> used = new ConcurrentHashMap<>();
        return name -> used.computeIfAbsent(name, this::get);
    }

    public ObjectCodec codec() {
        return new ObjectCodec(loader);
    }

    /** The enabled plugin of a folded name, or null. */
    public @Nullable StoragePlugin find(String name) {
        Instance instance = instance(name);
        if (instance != null && loader.extensions().isDropped(instance.factory())) {
            throw notInstalled(name, instance.factory().type());
        }
        return instance == null ? null : instance.plugin();
    }

    private @Nullable Instance instance(String name) {
        String text = configs.get(name);
        Instance known = instances.get(name);
        if (known != null
                && known.config().equals(text)
                && known.factory()
                        .equals(loader.service(
                                StoragePluginFactory.class, known.factory().type()))) {
            return known;
        }
        if (known != null && instances.remove(name, known)) {
            leases.retire(known.plugin());
        }
        Map<String, Object> config = text == null ? Map.of() : PluginConfigs.parse(name, text);
        if (text == null || !isEnabled(config)) {
            return null;
        }
        // Made outside any lock, since a plugin whose server is down may take long.
        Instance made = create(name, text, config);
        if (instances.putIfAbsent(name, made) != null) {
            leases.retire(made.plugin());
            return instance(name);
        }
        return made;
    }

    /** The plugin that a plan names. */
    public StoragePlugin get(String name) {
        if (name.equals(ErrandOpener.NAME)) {
            return new ErrandOpener(this);
        }
        if (RESERVED.contains(name)) {
            return new RowsTable.Opener();
        }
        Instance instance = instance(name);
        if (instance == null) {
            throw new AugerException("Storage plugin '" + name + "' is not enabled");
        }
        return instance.plugin();
    }

    /** The names of all plugins, enabled or not, in order. */
    public List<String> names() {
        return configs.all().keySet().stream().sorted().toList();
    }

    /** A plugin's configuration in Drill's JSON, as maps, lists and scalars, with any secrets; null if there is none. */
    public @Nullable Map<String, Object> config(String name) {
        String text = configs.get(PluginConfigs.normalized(name));
        return text == null ? null : PluginConfigs.parse(name, text);
    }

    /** Adds or replaces a plugin. An enabled one of an installed type is refused if its configuration is faulty. */
    public void put(String name, Map<String, Object> config) {
        String key = PluginConfigs.normalized(name);
        check(key, config, "");
        if (isEnabled(config) && factoryOf(config) != null) {
            leases.retire(create(key, "", config).plugin());
        }
        configs.put(key, config);
        forget(key);
    }

    /** Tries a configuration without storing it, and returns the schemas that it reaches. */
    public List<String> probe(String name, Map<String, Object> config, String user) throws IOException {
        check(name, config, "");
        StoragePlugin plugin = create(name, "", config).plugin();
        try {
            List<String> schemas = plugin.schemas();
            for (String schema : schemas) {
                if (plugin instanceof DirectoryPlugin directory && directory.listFiles(user, schema, "") == null) {
                    throw new AugerException("The directory of workspace '" + schema + "' does not exist");
                }
            }
            return schemas;
        } finally {
            leases.retire(plugin);
        }
    }

    /** Returns false if there is no such plugin. */
    public boolean setEnabled(String name, boolean enabled) {
        Map<String, Object> config = config(name);
        if (config != null) {
            config.put(PluginConfigs.ENABLED, enabled);
            put(name, config);
        }
        return config != null;
    }

    /** Returns false if there was no such plugin. */
    public boolean delete(String name) {
        boolean existed = configs.delete(PluginConfigs.normalized(name));
        forget(PluginConfigs.normalized(name));
        return existed;
    }

    @Override
    public void close() {
        instances.keySet().forEach(this::forget);
        loader.extensions().close();
    }

    public static boolean isEnabled(Map<String, Object> config) {
        return Boolean.parseBoolean(String.valueOf(config.get(PluginConfigs.ENABLED)));
    }

    static void check(String name, Map<String, Object> config, String where) {
        if (name.isEmpty() || RESERVED.contains(name)) {
            throw new AugerException("A storage plugin cannot be called '" + name + "'" + where);
        }
        if (!(config.get("type") instanceof String)) {
            throw new AugerException("Storage plugin '" + name + "'" + where + " has no type");
        }
    }

    private void forget(String name) {
        Instance instance = instances.remove(name);
        if (instance != null) {
            leases.retire(instance.plugin());
        }
    }

    private @Nullable StoragePluginFactory factoryOf(Map<String, Object> config) {
        return loader.service(StoragePluginFactory.class, String.valueOf(config.get("type")));
    }

    private Instance create(String name, String text, Map<String, Object> config) {
        StoragePluginFactory factory = factoryOf(config);
        if (factory == null) {
            throw notInstalled(name, String.valueOf(config.get("type")));
        }
        return new Instance(text, factory, factory.create(name, config, loader));
    }

    private static AugerException notInstalled(String name, String type) {
        return new AugerException("Storage plugin '" + name + "' has the type '" + type + "', which is not installed");
    }
}
