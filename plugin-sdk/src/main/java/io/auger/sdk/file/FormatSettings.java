package io.auger.sdk.file;

import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that decides how one table reference reads or writes its files. Names of properties are folded.
 *
 * @param stored the properties of the plugin's format that matches the file, if that is of this type
 * @param arguments a table function's arguments, apart from {@code type} and {@code schema}
 * @param options the session's options that differ from their defaults
 * @param mentionedNames the folded names by which the query may mean columns of the table
 * @param declaredNames the columns of a provided schema, if any. A format whose records name nothing gives its cells
 *     these names, in order. Their types are applied outside the format, which is asked for them as VARCHAR.
 */
public record FormatSettings(
        Map<String, Object> stored,
        Map<String, Object> arguments,
        Map<String, Object> options,
        Set<String> mentionedNames,
        List<String> declaredNames)
        implements Serializable {
    public static final FormatSettings DEFAULTS = new FormatSettings(Map.of(), Map.of(), Map.of(), Set.of(), List.of());

    /** A property's argument, or else its stored value. */
    public @Nullable Object property(String name) {
        Object argument = arguments.get(Field.fold(name));
        return argument != null ? argument : stored.get(Field.fold(name));
    }

    /** A property's value, or else that of the session option which stands in for it. */
    public @Nullable Object property(String name, String option) {
        Object value = property(name);
        return value != null ? value : options.get(option);
    }

    /** A setting's value as a boolean. */
    public static boolean flag(String name, @Nullable Object value, boolean otherwise) {
        return switch (value == null ? "" : Field.fold(value.toString())) {
            case "" -> otherwise;
            case "true" -> true;
            case "false" -> false;
            default -> throw new AugerException(name + " must be true or false, not '" + value + "'");
        };
    }

    /** Refuses any argument that is not one of these properties. */
    public void allowArguments(String... properties) {
        for (String argument : arguments.keySet()) {
            if (Arrays.stream(properties).noneMatch(argument::equalsIgnoreCase)) {
                throw new AugerException("The table function has no parameter '" + argument
                        + "' for this format. It has " + String.join(", ", properties) + ", type and schema");
            }
        }
    }
}
