package io.auger.server.option;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The values that were set at one level: the system's, or a session's, which falls back on the system's. */
public final class Options {
    private final @Nullable Options fallback;
    private final Map<String, Object> values = new ConcurrentHashMap<>();

    public Options() {
        this.fallback = null;
    }

    public Options(Options fallback) {
        this.fallback = fallback;
    }

    public Object get(Option option) {
        Object value = values.get(option.name());
        return value != null ? value : fallback != null ? fallback.get(option) : option.defaultValue();
    }

    /** Every value that was set here or in the fallback. */
    public Map<String, Object> changed() {
        Map<String, Object> all = fallback == null ? new HashMap<>() : fallback.changed();
        all.putAll(values);
        return all;
    }

    public void set(String name, Object value) {
        Option option = Option.named(name);
        values.put(option.name(), option.checked(value));
    }

    public void reset(String name) {
        values.remove(Option.named(name).name());
    }

    public void resetAll() {
        values.clear();
    }
}
