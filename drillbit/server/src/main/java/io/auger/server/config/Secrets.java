package io.auger.server.config;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Hides the passwords and keys in settings from those who may see the rest. */
public final class Secrets {
    private static final String MASK = "********";
    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)pass(?!ive)|pwd|secret|token|credential(?!s?[._]?provider)|jaas|authorization|cookie|\\.sas\\.|(?<![a-z])key$|(?<![a-z])key[._]|(?:api|access|private|account|encryption|signing)key");
    // The password of user:password@host or of Oracle's user/password@host, and that of a parameter.
    private static final Pattern IN_A_URL =
            Pattern.compile("(?i)(?:(?<=://)[^/:@\\s]*+:|jdbc:oracle:\\w++:[^/:@\\s]*+/)(?<login>[^/\\s]+)@"
                    + "|(?:password|passwd|pwd|[?&;,\\s][\\w.-]{0,60}(?:secret|token|key|sig))="
                    + "(?<parameter>\\{(?:[^}]++|}})*+}|'[^']*+'|[^&;\\s]+)");

    private Secrets() {}

    /** A setting's value, with whatever is secret in it masked. */
    public static Object masked(String name, Object value) {
        return mask(value, SECRET_NAME.matcher(name).find(), secret -> {});
    }

    public static Object masked(Map<String, Object> config) {
        return masked("", config);
    }

    /** A message with a configuration's secrets masked. */
    public static String without(Map<String, Object> config, String message) {
        List<String> secrets = new ArrayList<>();
        mask(config, false, secrets::add);
        return secrets.stream().reduce(message, (text, secret) -> text.replace(secret, MASK));
    }

    private static Object mask(Object value, boolean isSecret, Consumer<String> found) {
        if (value instanceof Map<?, ?> object) {
            Map<Object, @Nullable Object> masked = new LinkedHashMap<>();
            object.forEach((name, member) -> masked.put(
                    name,
                    member == null
                            ? null
                            : mask(
                                    member,
                                    isSecret
                                            || SECRET_NAME
                                                    .matcher(name.toString())
                                                    .find(),
                                    found)));
            return masked;
        }
        if (value instanceof List<?> items) {
            return items.stream()
                    .map(item -> item == null ? null : mask(item, isSecret, found))
                    .toList();
        }
        if (isSecret && !(value instanceof Boolean) && !value.equals("")) {
            found.accept(value.toString());
            return MASK;
        }
        return !(value instanceof String text)
                ? value
                : IN_A_URL.matcher(text).replaceAll(match -> {
                    int group = match.group(1) != null ? 1 : 2;
                    found.accept(match.group(group));
                    return Matcher.quoteReplacement(text.substring(match.start(), match.start(group))
                            + MASK
                            + text.substring(match.end(group), match.end()));
                });
    }

    /** A configuration that was shown masked and perhaps edited, with each mask replaced by what it hid. */
    public static Map<String, Object> restored(Map<?, ?> edited, Map<?, ?> stored) {
        Map<String, Object> restored = new LinkedHashMap<>();
        edited.forEach(
                (name, value) -> restored.put(name.toString(), restore(name.toString(), value, stored.get(name))));
        return restored;
    }

    private static Object restore(String name, Object edited, @Nullable Object stored) {
        if (edited instanceof Map<?, ?> object) {
            return restored(object, stored instanceof Map<?, ?> old ? old : Map.of());
        }
        if (edited instanceof List<?> items) {
            List<?> old = stored instanceof List<?> list ? list : List.of();
            return IntStream.range(0, items.size())
                    .mapToObj(i -> restore(name, items.get(i), i < old.size() ? old.get(i) : null))
                    .toList();
        }
        if (!(edited instanceof String text) || !text.contains(MASK)) {
            return edited;
        }
        List<String> hidden = new ArrayList<>();
        mask(Objects.requireNonNullElse(stored, ""), text.equals(MASK), hidden::add);
        String[] around = text.split(Pattern.quote(MASK), -1);
        if (hidden.size() != around.length - 1) {
            throw new AugerException(
                    "The value of '" + name + "' is masked, and no stored secret matches it. Type the secret in.");
        }
        return text.equals(MASK)
                ? requireNonNull(stored)
                : IntStream.range(0, around.length)
                        .mapToObj(i -> (i == 0 ? "" : hidden.get(i - 1)) + around[i])
                        .collect(Collectors.joining());
    }
}
