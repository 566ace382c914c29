package io.auger.yarn.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    @Test
    void commandsAreSpeltAsInDrill() {
        assertThat(Arguments.parse(List.of("-v", "--START", "-f")))
                .isEqualTo(new Arguments("start", null, Map.of("verbose", "", "force", "")));
        assertThat(Arguments.parse(List.of("resize", "-2", "--memory", "2048")))
                .isEqualTo(new Arguments("resize", "-2", Map.of("memory", "2048")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"strat", "resize", "stop 3", "stop -d", "start stop", "resize --memory", "-v"})
    void whatCouldBeMisreadIsRefused(String line) {
        assertThatThrownBy(() -> Arguments.parse(List.of(line.split(" "))))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
