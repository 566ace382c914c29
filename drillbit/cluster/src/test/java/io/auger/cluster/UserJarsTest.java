package io.auger.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.server.Answers;
import io.auger.server.Drillbit;
import io.auger.server.Session;
import io.auger.server.UserJars;
import io.auger.server.plugin.StorageRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A jar that is added to a live cluster runs on every Drillbit, and on one that joins later. */
class UserJarsTest {
    private static final String WHERE_IT_RUNS = """
            @FunctionTemplate(name = "copy_of_jar", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class CopyOfJar implements DrillSimpleFunc {
              @Param BigIntHolder in; @Output IntHolder out;
              public void setup() {}
              public void eval() { out.value = System.identityHashCode(getClass()); }
            }
            """;

    // With constant arguments it runs while the query is planned, and so holds the query back from its helpers.
    private static final String GATE = """
            @FunctionTemplate(name = "gate", scope = SIMPLE, nulls = NULL_IF_NULL)
            public static class Gate implements DrillSimpleFunc {
              @Param VarCharHolder folder; @Output BitHolder out;
              public void setup() {}
              public void eval() {
                String path = StringFunctionHelpers.getStringFromVarCharHolder(folder);
                new java.io.File(path, "reached").mkdir();
                while (!new java.io.File(path, "open").exists()) { java.util.concurrent.locks.LockSupport.parkNanos(1000000); }
                out.value = 1;
              }
            }
            """;

    private static Session sessionOnSharedFiles(Drillbit drillbit) {
        StorageRegistry storage = drillbit.services().storage();
        Map<String, Object> dfs = storage.config("dfs");
        dfs.put("shared", true);
        storage.put("dfs", dfs);
        return drillbit.openSession(System.getProperty("user.name"), Map.of());
    }

    /** A window's partitions are hashed over all Drillbits, and each loads its own copy of the class. */
    private static String countOfCopies(Path root, String condition) throws IOException {
        Path table = Files.write(
                root.resolve("t.json"),
                IntStream.range(0, 200).mapToObj(n -> "{\"n\": " + n + "}").toList());
        return "SELECT COUNT(DISTINCT c) FROM (SELECT copy_of_jar(ROW_NUMBER() OVER (PARTITION BY n ORDER BY n)) c FROM dfs.`"
                + table + "` WHERE " + condition + ")";
    }

    @Test
    void aDropOnAnotherDrillbitLeavesARunningQueryAlone(@TempDir Path root) throws Exception {
        UserJars.build(root.resolve("drill/udf/staging/x.jar"), WHERE_IT_RUNS + GATE);
        Map<String, String> settings = Map.of("drill.exec.udf.directory.root", root.toString());
        String copies = countOfCopies(root, "gate('" + root + "')");
        try (LocalCluster cluster = new LocalCluster(root);
                Session admin = sessionOnSharedFiles(cluster.start(settings).drillbit())) {
            Answers.of(admin, "CREATE FUNCTION USING JAR 'x.jar'");
            cluster.start(settings);
            try (Session user = sessionOnSharedFiles(cluster.start(settings).drillbit())) {
                Answers.of(user, "SET `planner.slice_target` = 1");
                LocalCluster.await(
                        "all have joined",
                        () -> Answers.of(user, "SELECT COUNT(*) FROM sys.drillbits")
                                .contains("3"));
                Future<List<String>> running = CompletableFuture.supplyAsync(() -> Answers.of(user, copies));
                LocalCluster.await("it is being planned", () -> Files.exists(root.resolve("reached")));
                String reply =
                        Answers.of(admin, "DROP FUNCTION USING JAR 'x.jar'").get(1);
                Files.createFile(root.resolve("open"));
                assertThat(reply).startsWith("true");
                assertThat(running.get()).endsWith("3");
            }
        }
    }

    @Test
    void reachesEveryDrillbit(@TempDir Path root) throws Exception {
        UserJars.build(root.resolve("drill/udf/staging/x.jar"), WHERE_IT_RUNS);
        Map<String, String> settings = Map.of("drill.exec.udf.directory.root", root.toString());
        String copies = countOfCopies(root, "TRUE");
        try (LocalCluster cluster = new LocalCluster(root);
                Session session = sessionOnSharedFiles(cluster.start(settings).drillbit())) {
            Answers.of(session, "SET `planner.slice_target` = 1");
            assertThat(Answers.of(session, "CREATE FUNCTION USING JAR 'x.jar'").get(1))
                    .startsWith("true");
            for (String drillbits : List.of("2", "3")) {
                cluster.start(settings);
                LocalCluster.await(
                        "it runs on " + drillbits,
                        () -> Answers.of(session, copies).get(1).equals(drillbits));
            }
        }
    }
}
