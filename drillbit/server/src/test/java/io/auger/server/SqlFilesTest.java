package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every .test file under src/test/sql, as it is and with settings that must not change an answer. */
class SqlFilesTest {
    private static final Path FILES = Path.of(System.getProperty("sql.files", "src/test/sql"));

    @TempDir
    static Path store;

    @TempDir
    static Path tables;

    private static Drillbit drillbit;

    @BeforeAll
    static void start() {
        drillbit = Drillbit.start(Map.of("drill.exec.sys.store.provider.local.path", store.toString()));
        Workbench.moveTmp(drillbit, tables);
    }

    @AfterAll
    static void stop() {
        assertThat(drillbit.reservedMemory()).isZero();
        drillbit.close();
    }

    @TestFactory
    Stream<DynamicContainer> asTheyAre() throws IOException {
        return everyFile("ALTER SESSION SET auger.push_down = true");
    }

    @TestFactory
    Stream<DynamicContainer> withoutPushDown() throws IOException {
        return everyFile("ALTER SESSION SET auger.push_down = false");
    }

    @TestFactory
    Stream<DynamicContainer> withTinyBatches() throws IOException {
        return everyFile("ALTER SESSION SET auger.batch_rows = 3");
    }

    @TestFactory
    Stream<DynamicContainer> withSpillingForced() throws IOException {
        return everyFile("ALTER SESSION SET auger.always_spill = true");
    }

    private static Stream<DynamicContainer> everyFile(String setting) throws IOException {
        return SqlFiles.asTests(FILES, drillbit, setting);
    }
}
