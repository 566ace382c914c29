package io.auger.functions;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.plan.function.Formal;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.function.Overload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Keeps the tables of docs/functions.md true to the code. Run it with -Ddocs.update to rewrite them. */
class ReferenceTest {
    private static final Path PAGE = Path.of("../../docs/functions.md");
    private static final String MARK =
            "<!-- The rest is generated: mvn -pl drillbit/functions -am test -Ddocs.update -->\n";
    private static final List<String> FAMILIES = List.of(
            "math=Numbers",
            "text=Text",
            "time=Dates and times",
            "cast=Conversions",
            "nested=Arrays, objects and types",
            "aggregate=Aggregates");

    @Test
    void thePageIsCurrent() throws IOException {
        String page = Files.readString(PAGE);
        String expected = page.substring(0, page.indexOf(MARK)) + MARK + tables();
        if (Boolean.getBoolean("docs.update")) {
            Files.writeString(PAGE, expected);
        }
        assertThat(Files.readString(PAGE)).isEqualTo(expected);
    }

    private static String tables() {
        FunctionRegistry registry = FunctionRegistry.of(List.of(new BuiltInFunctions()));
        Map<String, Set<String>> forms = new HashMap<>();
        Map<String, Overload> described = new TreeMap<>();
        for (String name : registry.names()) {
            String plain = name.replaceAll("\\$.*", "");
            for (Overload overload : plain.isEmpty() ? List.<Overload>of() : registry.overloads(name)) {
                forms.computeIfAbsent(
                                plain,
                                key -> new TreeSet<>(
                                        Comparator.comparing(String::length).thenComparing(Function.identity())))
                        .add(form(name, overload));
                if (!overload.doc().isEmpty()) {
                    described.put(plain, overload);
                }
            }
        }
        assertThat(described.keySet()).as("functions with a doc").containsExactlyInAnyOrderElementsOf(forms.keySet());
        StringBuilder tables = new StringBuilder();
        for (String family : FAMILIES) {
            tables.append("\n## ")
                    .append(family.split("=")[1])
                    .append("\n\n| Name | Arguments | Result |\n|---|---|---|\n");
            Map<String, StringJoiner> rows = new LinkedHashMap<>();
            described.forEach((name, overload) -> {
                if (overload.method().getDeclaringClass().getPackageName().endsWith(family.split("=")[0])) {
                    rows.computeIfAbsent(
                                    " | " + String.join(", ", forms.get(name)) + " | " + overload.doc() + " |\n",
                                    key -> new StringJoiner(", "))
                            .add("`" + name + "`");
                }
            });
            rows.forEach((rest, names) -> tables.append("| ").append(names).append(rest));
        }
        return tables.toString();
    }

    private static String form(String name, Overload overload) {
        String arguments = overload.parameters().stream().map(Formal::name).collect(Collectors.joining(", "))
                + (overload.isVariadic() ? "..." : "");
        if (name.contains("$")) {
            arguments = name.startsWith("convert_")
                    ? "value, 'encoding'"
                    : (name.startsWith("date_") ? "'unit', " : "unit, ") + arguments;
        }
        return "`(" + arguments + ")`";
    }
}
