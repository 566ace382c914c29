package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class SpillTest {
    @TempDir
    static Path root;

    private static Workbench bench;

    @BeforeAll
    static void start() throws IOException {
        bench = new Workbench(
                root,
                Map.of("drill.exec.spill.directories", root.resolve("spill").toString()));
        OperatorQueries.writeTables(bench.tables);
    }

    @AfterAll
    static void stop() {
        assertThat(bench.drillbit.reservedMemory()).isZero();
        bench.close();
    }

    @TestFactory
    Stream<DynamicTest> spillingChangesNoAnswer() {
        return OperatorQueries.comparing(bench.session, spilling(4096));
    }

    @TestFactory
    Stream<DynamicTest> norWithSmallBatches() {
        return OperatorQueries.comparing(bench.session, spilling(17));
    }

    @Test
    void spilledBytesAreShownAndNoFileCanBeFound() {
        assertThat(Answers.of(spilling(4096), "EXPLAIN ANALYZE SELECT * FROM a ORDER BY s")
                        .get(1))
                .containsPattern("Sort [^)]*spilled=\\d+ KiB");
        assertThat(root.resolve("spill")).isEmptyDirectory();
    }

    @Test
    void aDiskThatTakesNothingFailsTheQueryByName(@TempDir Path other) throws IOException {
        Path blocked = Files.createFile(other.resolve("blocked"));
        try (Workbench full = new Workbench(other, Map.of("drill.exec.spill.directories", blocked.toString()))) {
            full.run("SET auger.always_spill = true");
            full.assertFails("SELECT * FROM cp.`employee.json` ORDER BY 2", "cannot spill to " + blocked);
            assertThat(full.drillbit.reservedMemory()).isZero();
        }
    }

    private static Session spilling(int batchRows) {
        Session session = bench.drillbit.openSession("tester", Map.of("schema", "dfs.tmp"));
        Answers.of(session, "SET auger.always_spill = true");
        Answers.of(session, "SET auger.batch_rows = " + batchRows);
        return session;
    }
}
