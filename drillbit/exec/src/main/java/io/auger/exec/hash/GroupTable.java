package io.auger.exec.hash;

import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import java.util.List;

/** Numbers the distinct values of some key columns, a batch at a time, in the order in which they come. */
public final class GroupTable {
    private final KeyCoder[] coders;
    private final TupleTable tuples;
    private final DirectIndex direct;
    // One text key needs no tuples: its values' numbers are the groups.
    private final boolean codesAreGroups;
    private final long[][] codes;
    private final int[] missing = new int[Rows.MAX];
    private final int[] scratch = new int[Rows.MAX];
    private final FlatColumn[] decoded;
    private final int[][] decodedIds;
    private final View views = new View();

    public GroupTable(List<Symbol> keys) {
        coders = keys.stream().map(key -> new KeyCoder(key.type())).toArray(KeyCoder[]::new);
        tuples = new TupleTable(coders.length);
        direct = new DirectIndex(coders.length);
        codesAreGroups = coders.length == 1 && coders[0].interns();
        codes = new long[coders.length][];
        decoded = Rows.emptyColumns(keys);
        decodedIds = new int[coders.length][0];
    }

    /** With no keys there is always one group. */
    public int size() {
        return coders.length == 0 ? 1 : codesAreGroups ? coders[0].internedCount() : tuples.size();
    }

    /** Puts each row's group in {@code groups}, which must be all zeros if there are no keys. */
    public void assign(Batch batch, int[] keyColumns, int[] groups) {
        int count = batch.size();
        if (codesAreGroups) {
            coders[0].number(batch.column(keyColumns[0]), count, groups);
        } else if (coders.length > 0) {
            for (int key = 0; key < coders.length; key++) {
                codes[key] = coders[key].encode(batch.column(keyColumns[key]), count, scratch);
            }
            int misses = direct.lookUp(codes, count, groups, missing);
            tuples.intern(codes, missing, misses, scratch, groups);
            direct.remember(missing, misses, groups);
        }
    }

    /** Puts the keys of some consecutive groups at the start of {@code out}. */
    public void keys(int from, int count, Column[] out) {
        for (int key = 0; key < coders.length; key++) {
            if (!coders[key].interns()) {
                coders[key].decode(tuples, key, from, count, decoded[key]);
                out[key] = decoded[key];
                continue;
            }
            if (decodedIds[key].length < count) {
                decodedIds[key] = new int[count];
            }
            for (int i = 0; i < count; i++) {
                decodedIds[key][i] = codesAreGroups ? from + i : (int) tuples.get(from + i, key);
            }
            views.column(key).select(coders[key].interned(), decodedIds[key], count);
            out[key] = views.column(key);
        }
    }

    public void clear() {
        tuples.clear();
        direct.clear();
        for (KeyCoder coder : coders) {
            coder.clear();
        }
    }

    public long retainedBytes() {
        long bytes = tuples.retainedBytes();
        for (KeyCoder coder : coders) {
            bytes += coder.retainedBytes();
        }
        return bytes;
    }
}
