package io.auger.plugin.file.store;

import io.auger.sdk.AugerException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/** Hadoop's globs: {@code *}, {@code ?}, {@code [a-c]}, {@code [^a]}, <code>{a,b/c}</code>, and a backslash to escape. */
public final class Glob {
    private static final int MAX_ALTERNATIVES = 10_000;

    private Glob() {}

    /** Where the first character with a special meaning is, or -1. */
    public static int firstSpecial(String pattern) {
        for (int i = 0; i < pattern.length(); i++) {
            if ("*?[{\\".indexOf(pattern.charAt(i)) >= 0) {
                return i;
            }
        }
        return -1;
    }

    /** The patterns with no braces that together match what this one does. */
    public static List<String> alternatives(String pattern) {
        List<String> done = new ArrayList<>();
        Deque<String> pending = new ArrayDeque<>(List.of(pattern));
        while (!pending.isEmpty()) {
            String next = pending.poll();
            List<String> choices = expandFirstBraces(next);
            if (choices.isEmpty()) {
                done.add(next);
            }
            pending.addAll(choices);
            if (done.size() + pending.size() > MAX_ALTERNATIVES) {
                throw new AugerException("The glob " + pattern + " has more than 10,000 alternatives");
            }
        }
        return done;
    }

    /** A test of names against one level of a pattern that has no braces. */
    static Predicate<String> matcher(String level) {
        try {
            // Several stars mean what one does, and would only make the match backtrack.
            String glob = level.replace("[^", "[!").replaceAll("(?<!\\\\)\\*+", "*");
            PathMatcher matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob);
            return name -> matcher.matches(Path.of(name));
        } catch (PatternSyntaxException e) {
            throw new AugerException(level + " is neither a file nor a valid glob: " + e.getDescription(), e);
        }
    }

    private static List<String> expandFirstBraces(String pattern) {
        List<Integer> bounds = new ArrayList<>();
        int depth = 0;
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c == '\\') {
                i++;
            } else if ((c == '{' && depth++ == 0) || (c == ',' && depth == 1)) {
                bounds.add(i);
            } else if (c == '}' && depth > 0 && --depth == 0) {
                bounds.add(i);
                List<String> choices = new ArrayList<>();
                for (int choice = 1; choice < bounds.size(); choice++) {
                    choices.add(pattern.substring(0, bounds.get(0))
                            + pattern.substring(bounds.get(choice - 1) + 1, bounds.get(choice))
                            + pattern.substring(i + 1));
                }
                return choices;
            }
        }
        return List.of();
    }
}
