package io.auger.exec.rows;

import java.util.Arrays;

/** A batch's row numbers, sorted by the part that each belongs to. */
public final class RowsByPart {
    private final int[] ends;
    private final int[] rows = new int[Rows.MAX];

    public RowsByPart(int parts) {
        ends = new int[parts + 1];
    }

    public void sort(int[] partOfRow, int size) {
        Arrays.fill(ends, 0);
        for (int row = 0; row < size; row++) {
            ends[partOfRow[row] + 1]++;
        }
        for (int part = 1; part < ends.length; part++) {
            ends[part] += ends[part - 1];
        }
        for (int row = 0; row < size; row++) {
            rows[ends[partOfRow[row]]++] = row;
        }
    }

    public int[] rows() {
        return rows;
    }

    public int start(int part) {
        return part == 0 ? 0 : ends[part - 1];
    }

    public int count(int part) {
        return ends[part] - start(part);
    }
}
