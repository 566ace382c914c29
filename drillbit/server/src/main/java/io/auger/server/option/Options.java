package io.auger.server.option;

import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.server.store.Store;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The values that were set at one level, over those of the level below: a session's, the system's, or the boot file's. */
public final class Options {
    public enum Level {
        BOOT,
        SYSTEM,
        SESSION
    }

    /** Where one level's values are kept. */
    interface Values {
        @Nullable
        Object get(Option option);

        /** By the options' names. */
        Map<String, Object> all();

        void put(Option option, Object value);

        void remove(Option option);

        void clear();
    }

    private final Level level;
    private final Values values;
    private final @Nullable Options below;

    private Options(Level level, Values values, @Nullable Options below) {
        this.level = level;
        this.values = values;
        this.below = below;
    }

    /** Those in the store, over the defaults that {@code drill.exec.options} gives. */
    public static Options ofSystem(BootConfig boot, Store store) {
        Options defaults = new Options(Level.BOOT, new HeldValues(), null);
        boot.subtree("drill.exec.options").forEach((name, value) -> {
            // A file shared with Drill may name the options of plugins that are not installed here.
            if (OptionCatalog.find(name) != null) {
                defaults.set(name, value);
            } else {
                LoggerFactory.getLogger(Options.class).warn("drill.exec.options.{} names no option", name);
            }
        });
        return new Options(Level.SYSTEM, new StoredValues(store), defaults);
    }

    public Options newSession() {
        return new Options(Level.SESSION, new HeldValues(), this);
    }

    public Object get(Option option) {
        Object value = values.get(option);
        return value != null ? value : below != null ? below.get(option) : option.defaultValue();
    }

    /** The level that gives an option its value. */
    public Level levelOf(Option option) {
        return below == null || values.get(option) != null ? level : below.levelOf(option);
    }

    /** The values that were set at this level. */
    public Map<String, Object> own() {
        return Map.copyOf(values.all());
    }

    /** Every value that was set here or below. */
    public Map<String, Object> changed() {
        Map<String, Object> all = below == null ? new HashMap<>() : below.changed();
        all.putAll(values.all());
        return all;
    }

    /** @param value of the option's type, or the text of such a value */
    public void set(String name, Object value) {
        Option option = OptionCatalog.named(name);
        if (level == Level.SESSION && option.isSystemWide()) {
            throw new AugerException("Option " + option.name() + " can be set only by ALTER SYSTEM");
        }
        values.put(option, option.checked(value));
    }

    public void reset(String name) {
        values.remove(OptionCatalog.named(name));
    }

    public void resetAll() {
        values.clear();
    }

    private static final class HeldValues implements Values {
        private final Map<String, Object> byName = new ConcurrentHashMap<>();

        @Override
        public @Nullable Object get(Option option) {
            return byName.get(option.name());
        }

        @Override
        public Map<String, Object> all() {
            return byName;
        }

        @Override
        public void put(Option option, Object value) {
            byName.put(option.name(), value);
        }

        @Override
        public void remove(Option option) {
            byName.remove(option.name());
        }

        @Override
        public void clear() {
            byName.clear();
        }
    }
}
