package io.auger.planner.bind;

import io.auger.sdk.type.Field;
import java.util.Collection;

/** Finds what a misspelt name may have been meant to be. */
public final class Suggestions {
    private Suggestions() {}

    /** A sentence to add to a message, or nothing if no name is near enough. */
    public static String didYouMean(String wrong, Collection<String> names) {
        String best = null;
        int nearest = wrong.length() / 3 + 2;
        for (String name : names) {
            int distance = name.isEmpty() || Math.abs(name.length() - wrong.length()) >= nearest
                    ? nearest
                    : distance(Field.fold(wrong), Field.fold(name));
            if (distance < Math.min(nearest, wrong.length())) {
                nearest = distance;
                best = name;
            }
        }
        return best == null ? "" : ". Did you mean '" + best + "'?";
    }

    /** Insertions, deletions, changes, and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                int best = i == 0 || j == 0
                        ? i + j
                        : Math.min(
                                Math.min(edits[i - 1][j], edits[i][j - 1]) + 1,
                                edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1));
                boolean swapped =
                        i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1);
                edits[i][j] = swapped ? Math.min(best, edits[i - 2][j - 2] + 1) : best;
            }
        }
        return edits[a.length()][b.length()];
    }
}
