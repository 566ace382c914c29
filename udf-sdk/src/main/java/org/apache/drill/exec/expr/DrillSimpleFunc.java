package org.apache.drill.exec.expr;

import org.apache.drill.exec.expr.annotations.Output;
import org.apache.drill.exec.expr.annotations.Param;

/** A scalar function. Each thread has an instance for each place that it is called from. */
public interface DrillSimpleFunc extends DrillFunc {
    /** Runs once, when the arguments that are constants have been set. */
    void setup();

    /** Reads the {@link Param} fields and sets the {@link Output} field, which starts out zeroed. */
    void eval();
}
