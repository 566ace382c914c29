package org.apache.drill.exec.expr;

import org.apache.drill.exec.expr.annotations.FunctionTemplate;

/** A function whose class has a {@link FunctionTemplate}. */
public interface DrillFunc {}
