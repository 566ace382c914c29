package org.apache.drill.exec.server.options;

/** The session's options as they were when the query started. A function gets it through a field with {@code @Inject}. */
public interface OptionManager {
    /** Fails the query if there is no such option. */
    OptionValue getOption(String name);

    default boolean getBoolean(String name) {
        return (Boolean) getOption(name).getValue();
    }

    default int getInt(String name) {
        return Math.toIntExact(getLong(name));
    }

    default long getLong(String name) {
        return (Long) getOption(name).getValue();
    }

    default double getDouble(String name) {
        return (Double) getOption(name).getValue();
    }

    default String getString(String name) {
        return (String) getOption(name).getValue();
    }
}
