package io.auger.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;

/** The .test files of a folder, as tests. */
public final class SqlFiles {
    private SqlFiles() {}

    /** @param settings statements to run before each case */
    public static Stream<DynamicContainer> asTests(Path folder, Drillbit drillbit, String... settings)
            throws IOException {
        List<DynamicContainer> containers = new ArrayList<>();
        try (Stream<Path> tree = Files.walk(folder)) {
            for (Path file : tree.filter(path -> path.toString().endsWith(".test"))
                    .sorted()
                    .toList()) {
                Session session = drillbit.openSession("tester", Map.of());
                containers.add(DynamicContainer.dynamicContainer(
                        file.toString(),
                        SqlCase.read(file).stream()
                                .map(test -> DynamicTest.dynamicTest(file.getFileName() + ":" + test.line(), () -> {
                                    // Each time, since a case may reset the options.
                                    List.of(settings).forEach(setting -> Answers.of(session, setting));
                                    test.check(session);
                                }))));
            }
        }
        assertThat(containers).isNotEmpty();
        return containers.stream();
    }
}
