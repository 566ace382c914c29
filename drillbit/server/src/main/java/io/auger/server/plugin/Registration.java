package io.auger.server.plugin;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.server.config.Json;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What the store knows of a jar that a statement added.
 *
 * @param id sets it apart from earlier and later jars of its name
 * @param names its functions or its plugins' types, so that it is fetched only by a query that uses one
 */
public record Registration(String name, String id, Use use, String sha256, Set<String> names) {
    /** What a jar was added for. */
    public enum Use {
        FUNCTION,
        PLUGIN
    }

    /** All that another Drillbit needs to fetch the jar, even if it has not yet heard of it. */
    String origin() {
        return String.join("/", use.name(), id, sha256, name);
    }

    /** Null if it is not the origin of a registered jar. */
    static @Nullable Registration ofOrigin(String origin) {
        String[] parts = origin.split("/");
        return parts.length == 4
                        && Arrays.stream(Use.values())
                                .anyMatch(use -> use.name().equals(parts[0]))
                ? new Registration(parts[3], parts[1], Use.valueOf(parts[0]), parts[2], Set.of())
                : null;
    }

    Set<String> namesOf(Use wanted) {
        return use == wanted ? names : Set.of();
    }

    String toJson() {
        return Json.indented(new TreeMap<>(
                Map.of("id", id, "use", use.name(), "sha256", sha256, "names", List.copyOf(new TreeSet<>(names)))));
    }

    static Registration parse(String name, String json) {
        try {
            Map<String, Object> fields = JSON.std.mapFrom(json);
            return new Registration(
                    name,
                    (String) requireNonNull(fields.get("id")),
                    Use.valueOf((String) requireNonNull(fields.get("use"))),
                    (String) requireNonNull(fields.get("sha256")),
                    Set.copyOf(Lists.map((List<?>) requireNonNull(fields.get("names")), String::valueOf)));
        } catch (IOException | RuntimeException e) {
            throw new AugerException("The stored record of jar " + name + " is damaged: " + e, e);
        }
    }
}
