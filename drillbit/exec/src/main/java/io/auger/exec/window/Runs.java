package io.auger.exec.window;

/** A division of sorted rows into runs of equal keys: a window's partitions, or its groups of peers. */
final class Runs {
    private final int[] runOfRow;
    private final int[] starts;

    /** @param opens true at the first row of each run */
    Runs(boolean[] opens) {
        runOfRow = new int[opens.length];
        starts = new int[opens.length + 1];
        int count = 0;
        for (int row = 0; row < opens.length; row++) {
            starts[count] = row;
            count += opens[row] ? 1 : 0;
            runOfRow[row] = count - 1;
        }
        starts[count] = opens.length;
    }

    /** The number of the run that a row is in. */
    int number(int row) {
        return runOfRow[row];
    }

    int startOfRun(int run) {
        return starts[run];
    }

    int start(int row) {
        return starts[runOfRow[row]];
    }

    /** The row after the last of this row's run. */
    int end(int row) {
        return starts[runOfRow[row] + 1];
    }
}
