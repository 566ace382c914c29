package io.auger.plugin.parquet.write;

import java.util.Arrays;

/** Some values on their way down to a leaf: each with its levels, and its row in a column, or -1 if it has none there. */
final class Entries {
    int[] rows = {};
    int[] definitions = {};
    int[] repetitions = {};
    int count;

    /** Becomes the rows of a batch. */
    void resetToRows(int size) {
        if (rows.length < size) {
            grow(size);
            Arrays.setAll(rows, row -> row);
        }
        count = size;
    }

    void add(int row, int definition, int repetition) {
        if (count == rows.length) {
            grow(Math.max(16, Math.multiplyExact(count, 2)));
        }
        rows[count] = row;
        definitions[count] = definition;
        repetitions[count++] = repetition;
    }

    private void grow(int size) {
        rows = Arrays.copyOf(rows, size);
        definitions = Arrays.copyOf(definitions, size);
        repetitions = Arrays.copyOf(repetitions, size);
    }
}
