package io.auger.shell;

import io.auger.jdbc.WaitListener;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.logging.LogManager;
import org.jline.reader.History;
import org.jline.reader.LineReader;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jspecify.annotations.Nullable;
import sqlline.BuiltInProperty;
import sqlline.SqlLine;

/** The shell's main class. */
public final class Shell extends SqlLine {
    private static final int TABLE_WIDTH = 10_000;

    private final ShellDriver driver;
    private final boolean runsScript;
    private final StatementSplitter splitter = new StatementSplitter(this, this::reportUnfinished);
    private boolean interactive;
    private boolean hasFailed;

    private Shell(ShellDriver driver, boolean runsScript) {
        this.driver = driver;
        this.runsScript = runsScript;
    }

    public static void main(String[] given) throws IOException {
        // JLine logs a warning whenever its input is not a terminal.
        LogManager.getLogManager().reset();
        List<String> arguments = new ArrayList<>(List.of("-ac", ShellApplication.class.getName()));
        Arrays.stream(given)
                .map(argument -> argument.equals("-q") ? "-e" : argument)
                .forEach(arguments::add);
        boolean runsScript = arguments.stream()
                .anyMatch(argument -> argument.equals("-e") || argument.equals("-f") || argument.startsWith("--run="));
        ShellDriver driver = ShellDriver.install(
                Boolean.getBoolean("auger.shell.progress") ? new ProgressLine(System.err) : new WaitListener() {});
        Runtime.getRuntime().addShutdownHook(new Thread(driver::closeConnections));
        Shell shell = new Shell(driver, runsScript);
        ShellApplication.setDefaults(shell.getOpts());
        Status status = shell.begin(
                arguments.toArray(new String[0]),
                runsScript ? new ByteArrayInputStream(new byte[0]) : null,
                !runsScript);
        shell.splitter.reportUnfinished();
        shell.exit(status == Status.ARGS ? status : shell.hasFailed && !shell.interactive ? Status.OTHER : Status.OK);
    }

    @Override
    public LineReader getConsoleReader(@Nullable InputStream input, History history) throws IOException {
        LineReader reader = super.getConsoleReader(input, history);
        ((LineReaderImpl) reader).setParser(splitter);
        Terminal terminal = reader.getTerminal();
        interactive = !runsScript && !terminal.getType().startsWith(Terminal.TYPE_DUMB);
        // sqlline would cancel the query on any signal, even one that tells of a new window size.
        for (Terminal.Signal signal : Terminal.Signal.values()) {
            if (signal != Terminal.Signal.INT || !interactive) {
                terminal.handle(signal, Terminal.SignalHandler.SIG_DFL);
            }
        }
        getOpts().set(BuiltInProperty.MAX_WIDTH, TABLE_WIDTH);
        return reader;
    }

    private void reportUnfinished(String message) {
        // At a terminal the prompt shows what is missing, and the user may edit or drop the statement.
        if (!interactive) {
            error("Error: " + message);
        }
    }

    @Override
    public void handleException(Throwable thrown) {
        if (getOpts().getVerbose()) {
            thrown.printStackTrace();
        }
        Throwable failure = thrown;
        while (!(failure instanceof SQLException) && failure.getCause() != null) {
            failure = failure.getCause();
        }
        error("Error: " + Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }

    /** Left alone, sqlline goes on after a failure within a line, and forgets it if a later statement succeeds. */
    @Override
    public boolean error(String message) {
        super.error(message);
        hasFailed = true;
        if (runsScript && !getOpts().getForce()) {
            exit(Status.OTHER);
        }
        return false;
    }

    @Override
    public void info(String message) {
        // The greeting would come after a script's output.
        if (!isExit()) {
            super.info(message);
        }
    }

    @SuppressWarnings("SystemExitOutsideMain")
    private void exit(Status status) {
        driver.closeConnections();
        System.exit(status.ordinal());
    }
}
