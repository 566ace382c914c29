package org.apache.drill.exec.expr;

import org.apache.drill.exec.expr.annotations.Output;

/** An aggregate function. Each group has an instance. It has no way to merge, so it runs in one phase. */
public interface DrillAggFunc extends DrillFunc {
    void setup();

    void add();

    /** Sets the {@link Output} field. In a window, more rows may be added afterwards. */
    void output();

    /** Not called, since no instance serves a second group. */
    void reset();
}
