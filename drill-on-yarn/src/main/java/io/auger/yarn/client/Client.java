package io.auger.yarn.client;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Throwables;
import com.typesafe.config.ConfigException;
import java.util.List;

/** The main class of {@code drill-on-yarn.sh}. As in Drill, it exits with 1 if a command fails, and 255 on bad usage. */
public final class Client {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 255;

    private Client() {}

    public static void main(String[] words) {
        System.exit(run(List.of(words)));
    }

    private static int run(List<String> words) {
        Arguments arguments;
        try {
            arguments = Arguments.parse(words);
        } catch (IllegalArgumentException e) {
            System.err.print(e.getMessage() + "\n\n" + Arguments.USAGE);
            return words.isEmpty() ? FAILED : BAD_USAGE;
        }
        if (arguments.command().equals("help")) {
            System.out.print(Arguments.USAGE);
            return 0;
        }
        try (Setup setup = new Setup(arguments)) {
            setup.settings.warnings().forEach(warning -> System.err.println("Warning: " + warning));
            Commands commands = new Commands(setup);
            switch (arguments.command()) {
                case "start" -> new Start(setup).run();
                case "status" -> commands.status();
                case "resize" -> commands.resize();
                case "restart" -> commands.restart();
                case "rebalance" -> commands.rebalance();
                case "stop" -> commands.stop();
                case "upload" -> commands.upload();
                case "clean" -> commands.clean();
                default -> commands.describe();
            }
            return 0;
        } catch (Exception e) {
            report(e, arguments.has("verbose"));
            return e instanceof ConfigException ? BAD_USAGE : FAILED;
        }
    }

    private static void report(Exception failure, boolean isVerbose) {
        System.out.flush();
        if (isVerbose) {
            failure.printStackTrace();
        }
        StringBuilder said = new StringBuilder("Error: ");
        for (Throwable each : Throwables.getCausalChain(failure)) {
            // Hadoop's remote failures carry the server's stack trace in their messages.
            String message =
                    requireNonNullElse(each.getMessage(), each.toString()).split("\n\tat ", 2)[0];
            if (said.indexOf(message) < 0) {
                said.append(failure.equals(each) ? "" : "\n  Caused by: ").append(message);
            }
        }
        System.err.println(said);
    }
}
