package io.auger.exec.expression;

import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Applies conditions one after another, each to the rows that are left, and learns which order is cheapest. A term
 * that fails on a row fails the query only if the row passes all the others.
 */
public final class Conjunction implements Condition {
    private static final int BATCHES_BETWEEN_REORDERINGS = 16;
    private static final double USELESS_PASS_RATE = 0.85;

    /** Supplies columns when they are first needed, so that a scan decodes no more than it must. */
    public interface Columns {
        /** A whole column, of which only the listed rows will be read, now or later. */
        Column get(int index, int[] rows, int count);
    }

    private final List<Term> terms = new ArrayList<>();
    private final int[] passed = new int[Rows.MAX];
    private final Map<Integer, AugerException> failures = new HashMap<>();
    private int batches;

    /**
     * @param columns the columns that make up the batches that the condition sees
     * @param optional whether it only saves later work, and may be dropped if it removes too little
     */
    public void add(int[] columns, Condition condition, boolean optional) {
        terms.add(new Term(columns, condition, optional));
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }

    @Override
    public int select(Batch batch, int[] out) {
        return select((index, rows, count) -> batch.column(index), batch.size(), out);
    }

    public int select(Columns source, int size, int[] out) {
        Rows.fillRange(out, 0, size);
        failures.clear();
        int count = size;
        for (int i = 0; i < terms.size() && count > 0; i++) {
            count = apply(terms.get(i), source, size, out, count);
        }
        for (int i = 0; i < count && !failures.isEmpty(); i++) {
            AugerException failure = failures.get(out[i]);
            if (failure != null) {
                throw failure;
            }
        }
        if (++batches % BATCHES_BETWEEN_REORDERINGS == 0) {
            reorder();
        }
        return count;
    }

    private int apply(Term term, Columns source, int size, int[] rows, int count) {
        long began = System.nanoTime();
        Column[] columns = new Column[term.columns.length];
        for (int i = 0; i < columns.length; i++) {
            columns[i] = source.get(term.columns[i], rows, count);
        }
        Batch whole = new Batch(columns, size);
        int kept;
        try {
            kept = term.condition.select(term.view.select(whole, rows, count), passed);
            Rows.pick(rows, passed, kept, rows);
        } catch (AugerException e) {
            term.hasFailed = true;
            kept = applyRowByRow(term, whole, rows, count);
        }
        term.rowsIn += count;
        term.rowsOut += kept;
        term.nanos += System.nanoTime() - began;
        return kept;
    }

    private int applyRowByRow(Term term, Batch whole, int[] rows, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            rows[kept] = row;
            try {
                kept += term.condition.select(term.view.pick(whole, new int[] {row}, 1), passed);
            } catch (AugerException e) {
                failures.putIfAbsent(row, e);
                kept++;
            }
        }
        return kept;
    }

    private void reorder() {
        terms.removeIf(
                term -> term.optional && term.rowsIn > 8 * Rows.MAX && term.rowsOut > term.rowsIn * USELESS_PASS_RATE);
        terms.sort(Comparator.comparingDouble(Term::costPerRemovedRow));
        terms.forEach(term -> term.nanos /= 2);
        terms.forEach(term -> term.removedBefore = (term.removedBefore + term.rowsIn - term.rowsOut) / 2);
    }

    private static final class Term {
        final int[] columns;
        final Condition condition;
        final boolean optional;
        final View view = new View();
        boolean hasFailed;
        long rowsIn;
        long rowsOut;
        // Recent batches count most: both the time and the removed rows are halved at each reordering.
        long nanos;
        long removedBefore;

        Term(int[] columns, Condition condition, boolean optional) {
            this.columns = columns;
            this.condition = condition;
            this.optional = optional;
        }

        double costPerRemovedRow() {
            return hasFailed ? Double.MAX_VALUE : (nanos + 1.0) / (rowsIn - rowsOut - removedBefore + 0.001);
        }
    }
}
