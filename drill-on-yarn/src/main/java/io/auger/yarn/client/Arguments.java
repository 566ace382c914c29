package io.auger.yarn.client;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import io.auger.planner.bind.Suggestions;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A command line. Options may come before or after the command.
 *
 * @param amount that of {@code resize}: N, +N or -N
 * @param options by their long names; a flag's value is empty
 */
record Arguments(String command, @Nullable String amount, Map<String, String> options) {
    static final String USAGE = """
            Usage: drill-on-yarn.sh [--site DIR] COMMAND [OPTION...]

              start                          ship the product and the site, and wait until the Drillbits answer
              status                         show the application, its Drillbits, and how much data is local
              resize N|+N|-N                 change the number of Drillbits
              resize --memory MB --vcores N  change their size, one Drillbit at a time
              restart                        ship the product and the site again, and replace one Drillbit at a time
              rebalance                      move Drillbits to hosts that make more data local
              stop                           drain the Drillbits, and end the application
              upload                         ship the product and the site, and start nothing
              clean                          delete what was shipped
              describe                       print the settings

              -g, --group NAME  resize, restart: the group of Drillbits
              -w, --wait        resize, restart, rebalance: return when the change is complete
              -f, --force       start, upload: ship even what is there; stop: kill at once
              -d, --dryrun      start, upload: print the plan, and change nothing
              -a, --appid ID    use this application, not the one that ZooKeeper names
              -v, --verbose     print the launch command, and a failure's stack trace
            """;

    private static final List<String> COMMANDS =
            List.of("start", "status", "resize", "restart", "rebalance", "stop", "upload", "clean", "describe", "help");
    private static final Set<String> FLAGS = Set.of("wait", "force", "dryrun", "verbose");
    private static final Set<String> VALUED = Set.of("group", "appid", "memory", "vcores");
    private static final Map<String, String> SHORT = Map.of(
            "g", "group", "w", "wait", "f", "force", "d", "dryrun", "a", "appid", "v", "verbose", "h", "help", "?",
            "help");

    /** @throws IllegalArgumentException with a message for the user */
    static Arguments parse(List<String> words) {
        String command = null;
        String amount = null;
        Map<String, String> options = new HashMap<>();
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            String bare = Ascii.toLowerCase(word).replaceFirst("^--?", "");
            String name = SHORT.getOrDefault(bare, bare);
            if (word.matches("[+-]?\\d+") && amount == null) {
                amount = word;
            } else if (name.equals("help") || (COMMANDS.contains(name) && command == null)) {
                command = name;
            } else if (FLAGS.contains(name)) {
                options.put(name, "");
            } else if (VALUED.contains(name) && rest.hasNext()) {
                options.put(name, rest.next());
            } else {
                throw new IllegalArgumentException(
                        VALUED.contains(name)
                                ? word + " needs a value"
                                : "Unexpected argument '" + word + "'"
                                        + (command == null ? Suggestions.didYouMean(name, COMMANDS) : ""));
            }
        }
        Arguments arguments = new Arguments(requireNonNullElse(command, ""), amount, options);
        arguments.check();
        return arguments;
    }

    boolean has(String option) {
        return options.containsKey(option);
    }

    boolean changesSize() {
        return has("memory") || has("vcores");
    }

    private void check() {
        if (command.isEmpty()) {
            throw new IllegalArgumentException("Name a command");
        }
        if (!command.equals("help") && command.equals("resize") != (amount != null || changesSize())) {
            throw new IllegalArgumentException(
                    "resize, and no other command, takes N, +N, -N, --memory MB or --vcores N");
        }
        if (has("force") && command.equals("restart")) {
            throw new IllegalArgumentException("restart ships what has changed, and cannot be forced");
        }
        if (has("dryrun") && !command.equals("start") && !command.equals("upload")) {
            throw new IllegalArgumentException("Only start and upload have a dry run");
        }
    }
}
