package io.auger.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.server.Answers;
import io.auger.server.Drillbit;
import io.auger.server.Session;
import io.auger.server.UserJars;
import io.auger.server.plugin.StorageRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

    private static Session sessionOnSharedFiles(Drillbit drillbit) {
        StorageRegistry storage = drillbit.services().storage();
        Map<String, Object> dfs = storage.config("dfs");
        dfs.put("shared", true);
        storage.put("dfs", dfs);
        return drillbit.openSession(System.getProperty("user.name"), Map.of());
    }

    @Test
    void reachesEveryDrillbit(@TempDir Path root) throws Exception {
        UserJars.build(root.resolve("drill/udf/staging/x.jar"), WHERE_IT_RUNS);
        Map<String, String> settings = Map.of("drill.exec.udf.directory.root", root.toString());
        Path table = Files.write(
                root.resolve("t.json"),
                IntStream.range(0, 200).mapToObj(n -> "{\"n\": " + n + "}").toList());
        // A window's partitions are hashed over all Drillbits, and each loads its own copy of the class.
        String copies =
                "SELECT COUNT(DISTINCT c) FROM (SELECT copy_of_jar(ROW_NUMBER() OVER (PARTITION BY n ORDER BY n)) c FROM dfs.`"
                        + table + "`)";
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
