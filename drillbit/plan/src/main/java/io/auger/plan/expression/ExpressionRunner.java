package io.auger.plan.expression;

import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import java.util.List;

/** Lets the planner evaluate expressions with the executor's own code, to fold constants and prune partitions. */
public interface ExpressionRunner {
    /** The expression's value for each row of a batch whose columns are these symbols. */
    FlatColumn run(Expression expression, List<Symbol> columns, Batch rows);
}
