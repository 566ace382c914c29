package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.server.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFunctionsTest {
    private static final String FUNCTIONS = """
            @FunctionTemplate(name = "shout", scope = SIMPLE)
            public static class Shout implements DrillSimpleFunc {
              @Param private NullableVarCharHolder in; @Param(constant = true) IntHolder times;
              @Output NullableVarCharHolder out; @Inject DrillBuf buffer; @Workspace String tail;
              public void setup() { tail = "!".repeat(times.value); }
              public void eval() {
                byte[] text = ((in.isSet == 0 ? "?" : StringFunctionHelpers.getStringFromVarCharHolder(in)) + tail).getBytes();
                buffer.setBytes(0, text);
                out.isSet = 1; out.buffer = buffer; out.end = text.length;
              }
            }
            @FunctionTemplate(name = "product", scope = POINT_AGGREGATE)
            public static class Product implements DrillAggFunc {
              @Param BigIntHolder in; @Workspace BigIntHolder sofar; @Output BigIntHolder out;
              public void setup() { sofar = new BigIntHolder(); sofar.value = 1; }
              public void add() { sofar.value *= in.value; }
              public void output() { out.value = sofar.value; }
              public void reset() {}
            }
            @FunctionTemplate(name = "doubled", scope = SIMPLE)
            public static class Doubled implements DrillSimpleFunc {
              @Param FieldReader in; @Output ComplexWriter out;
              public void setup() {}
              public void eval() {
                ListWriter items = out.rootAsMap().list("items");
                while (in.next()) {
                  items.map().start();
                  items.map().bigInt("n").writeBigInt(in.reader().readLong() * 2);
                  items.map().end();
                }
              }
            }
            @FunctionTemplate(name = "faulty", scope = SIMPLE)
            public static class Faulty implements DrillSimpleFunc {
              @Output IntHolder out; int stray;
              public void setup() {}
              public void eval() {}
            }
            """;

    @TempDir
    Path root;

    private Workbench start() throws IOException {
        return new Workbench(
                root,
                Map.of("drill.exec.udf.directory.root", root.toString(), "auger.third_party", "target/drill-udfs"));
    }

    @Test
    void runsInstalledJarsEachOnItsOwn() throws IOException {
        UserJars.build(root.resolve("jars/a.jar"), FUNCTIONS + UserJars.adding("plus_one", 1));
        UserJars.build(root.resolve("jars/b.jar"), UserJars.adding("abs", 2));
        Files.writeString(root.resolve("jars/corrupt.jar"), "not a jar");
        try (Workbench bench = start()) {
            String table = " FROM (VALUES (3, 'a'), (NULL, NULL), (5, 'é')) t(n, s)";
            assertThat(bench.rows("SELECT plus_one(n), abs(CAST(n AS BIGINT))" + table))
                    .containsExactly("4\t5", "NULL\tNULL", "6\t7");
            assertThat(bench.rows("SELECT LENGTH(shout(s, 300))" + table + " WHERE n = 3"))
                    .containsExactly("301");
            assertThat(bench.rows("SELECT shout(NULL, 1), product(n)" + table)).containsExactly("?!\t15");
            assertThat(
                            bench.rows(
                                    "SELECT f.item.n FROM (SELECT FLATTEN(d.x.items) item FROM (SELECT doubled(ARRAY[1, 4]) x) d) f"))
                    .containsExactly("2", "8");
            bench.assertFails("SELECT shout(s, n)" + table, "Argument 2 of function shout (times) must be a constant");
            bench.assertFails("SELECT plus_one(9223372036854775807)", "plus_one failed for (9223372036854775807)");
            bench.assertFails("SELECT faulty()", "p.Functions$Faulty: field stray needs exactly one of");
            assertThat(bench.rows("SELECT problem FROM sys.jars WHERE name = 'corrupt.jar'"))
                    .singleElement()
                    .asString()
                    .contains("cannot be read");
        }
    }

    @Test
    void runsDrillsOwnJar() throws Exception {
        try (Workbench bench = start()) {
            assertThat(Files.readAllLines(Path.of("src/test/resources/drill-udfs-answers.tsv")))
                    .filteredOn(line -> !line.startsWith("#"))
                    .isNotEmpty()
                    .allSatisfy(line -> {
                        String[] callAndAnswer = line.split("\t");
                        assertThat(bench.rows("SELECT " + callAndAnswer[0])).containsExactly(callAndAnswer[1]);
                    });
            assertThat(bench.rows("SELECT source FROM sys.functions WHERE name = 'nysiis'"))
                    .contains("drill-udfs-1.21.1.jar");
        }
    }

    @Test
    void registersChecksAndDropsAJar() throws IOException {
        UserJars.build(root.resolve("drill/udf/staging/x.jar"), UserJars.adding("plus_two", 2));
        try (Workbench bench = start()) {
            assertThat(bench.rows("CREATE FUNCTION USING JAR 'x.jar'"))
                    .containsExactly(
                            "true\tThe following UDFs in jar x.jar have been registered:\\n[plus_two(BIGINT-REQUIRED)]");
            assertThat(bench.rows("CREATE FUNCTION USING JAR 'x.jar'"))
                    .containsExactly("false\tJar with x.jar name has been already registered");
        }
        Path shelved =
                root.resolve("drill/udf/registry").toFile().listFiles()[0].toPath();
        byte[] content = Files.readAllBytes(shelved);
        Files.writeString(shelved, "changed");
        try (Workbench bench = start()) {
            assertThat(bench.rows("SELECT 1 + 1")).containsExactly("2");
            bench.assertFails("SELECT plus_two(1)", "checksum");
            Files.write(shelved, content);
            assertThat(bench.rows("SELECT plus_two(1)")).containsExactly("3");
            bench.run("DROP FUNCTION USING JAR 'x.jar'");
            bench.assertFails("SELECT plus_two(1)", "No function is called");

            Store store = bench.drillbit.services().store();
            store.put(
                    "sys.dropped_jars",
                    "0-x.jar",
                    store.all("sys.dropped_jars").values().iterator().next());
            UserJars.build(root.resolve("drill/udf/staging/y.jar"), UserJars.adding("plus_two", 3));
            bench.run("CREATE FUNCTION USING JAR 'y.jar'");
            assertThat(bench.rows("SELECT plus_two(1)")).containsExactly("4");
            assertThat(shelved).exists();
            bench.run("DROP FUNCTION USING JAR 'y.jar'");
            assertThat(shelved).as("a jar that was dropped long ago").doesNotExist();
        }
    }
}
