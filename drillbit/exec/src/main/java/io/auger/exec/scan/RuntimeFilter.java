package io.auger.exec.scan;

import io.auger.exec.expression.Condition;
import io.auger.sdk.table.RowFilter;
import java.util.List;

/** What a join or a top-N has learnt about the values that a column must have to matter. It may let others pass. */
public interface RuntimeFilter {
    /** One thread's test of a batch of that column alone. */
    Condition newCondition();

    /** What is known now, in a form that lets a plugin skip data. */
    List<RowFilter> asRowFilters(RowFilter.Operand column, int maxListedKeys);

    /** Whether it may get stricter while the scan runs. */
    default boolean tightens() {
        return false;
    }
}
