package io.auger.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShellTest {
    @TempDir
    Path home;

    private record Outcome(int status, String output, String messages) {}

    private Outcome run(String input, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.home=" + home,
                "-Dslf4j.internal.verbosity=ERROR",
                "-Ddrill.exec.sys.store.provider.local.path=" + home,
                "-cp",
                System.getProperty("java.class.path"),
                Shell.class.getName(),
                "-u",
                "jdbc:drill:zk=local",
                "--outputformat=csv",
                "--showHeader=false"));
        command.addAll(List.of(arguments));
        Path messages = home.resolve("messages");
        Process shell = new ProcessBuilder(command)
                .redirectInput(Files.writeString(home.resolve("input"), input).toFile())
                .redirectError(messages.toFile())
                .start();
        String output = new String(shell.getInputStream().readAllBytes(), UTF_8);
        return new Outcome(shell.waitFor(), output, Files.readString(messages));
    }

    @Test
    void runsStatementsAndPrintsOnlyTheirRows() throws Exception {
        assertThat(run("", "--silent=true", "-q", "SELECT 'a;b', NULL; SELECT TIME '10:00:00.5'"))
                .isEqualTo(new Outcome(0, "'a;b','null'\n'10:00:00.500'\n", ""));
    }

    @Test
    void stopsAtTheFirstFailureWithAShortMessage() throws Exception {
        Outcome outcome = run("", "--silent=true", "-e", "SELECT 1; SELECT 1 / 0; SELECT 3");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).isEqualTo("'1'\n");
        assertThat(outcome.messages()).startsWith("Error: ").contains("zero").doesNotContain("Exception");
    }

    @Test
    void goesOnWhenForcedAndStillFails() throws Exception {
        Path script = Files.writeString(home.resolve("script.sql"), "-- it's a comment\nSELEC 1;\nSELECT\n'é'\n");
        Outcome outcome = run("", "--force=true", "-f", script.toString());
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).isEqualTo("'é'\n");
    }

    @Test
    void refusesAStatementThatNeverEnds() throws Exception {
        Outcome outcome = run("", "-e", "SELECT '\\'; SELECT 'open");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).isEqualTo("'\\'\n");
        assertThat(outcome.messages()).contains("a quote is not closed: SELECT 'open");
    }

    @Test
    void failsIfAnyPipedStatementDid() throws Exception {
        Outcome outcome = run("SELEC 1;\nSELECT 2;\n!quit\nSELECT 3;\n");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.output()).contains("'2'").doesNotContain("'3'");
    }
}
