package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples work when added to a running Drillbit, and the tutorials quote them truly. */
class ExamplesTest {
    private static final Path PROJECT = Path.of("../..");

    @TempDir
    Path root;

    @Test
    void theExamplesRun() throws IOException {
        for (String example : List.of("functions", "storage", "format")) {
            stage(example);
        }
        try (Workbench bench = new Workbench(root, Map.of("drill.exec.udf.directory.root", root.toString()))) {
            bench.run(
                    "CREATE FUNCTION USING JAR 'functions.jar'",
                    "CREATE PLUGIN USING JAR 'storage.jar'",
                    "CREATE PLUGIN USING JAR 'format.jar'");
            bench.drillbit
                    .services()
                    .storage()
                    .put("demo", Map.of("type", "shards", "enabled", true, "hosts", List.of("a", "b")));
            Files.writeString(bench.tables.resolve("x.properties"), "colour = grün");

            assertThat(bench.rows("SELECT COUNT(*), spread(n) FROM demo.numbers WHERE passes(n, 500)"))
                    .containsExactly("1500\t1499");
            assertThat(bench.rows("SELECT ascii_upper(setting) FROM TABLE(`x.properties`(type => 'properties'))"))
                    .containsExactly("GRüN");
            assertThat(bench.rows("SELECT * FROM sys.plugins"))
                    .contains("shards\tstorage\tstorage.jar", "json\tformat\tbuilt-in");
            bench.run("DROP PLUGIN USING JAR 'storage.jar'");
            bench.assertFails("SELECT n FROM demo.numbers", "not installed");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"udf.md", "plugins.md"})
    void theTutorialQuotesTheExamples(String page) throws IOException {
        StringBuilder examples = new StringBuilder();
        for (Path file : files(PROJECT.resolve("examples"), ".java")) {
            examples.append(Files.readString(file));
        }
        assertThat(Pattern.compile("(?s)```java\n(.*?)```")
                        .matcher(Files.readString(PROJECT.resolve("docs/" + page)))
                        .results())
                .isNotEmpty()
                .allSatisfy(quote -> assertThat(examples).contains(quote.group(1)));
    }

    private void stage(String example) throws IOException {
        Path sources = PROJECT.resolve("examples/" + example + "/src/main");
        Path classes = Files.createDirectory(root.resolve(example));
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString()));
        files(sources, ".java").forEach(file -> arguments.add(file.toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        Path jar = Files.createDirectories(root.resolve("drill/udf/staging")).resolve(example + ".jar");
        assertThat(java.util.spi.ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "cf",
                                jar.toString(),
                                "-C",
                                classes.toString(),
                                ".",
                                "-C",
                                sources + "/resources",
                                "."))
                .isZero();
    }

    private static List<Path> files(Path folder, String suffix) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(suffix)).toList();
        }
    }
}
