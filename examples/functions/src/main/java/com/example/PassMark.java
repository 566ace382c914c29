package com.example;

import org.apache.drill.exec.expr.DrillSimpleFunc;
import org.apache.drill.exec.expr.annotations.FunctionTemplate;
import org.apache.drill.exec.expr.annotations.FunctionTemplate.FunctionScope;
import org.apache.drill.exec.expr.annotations.FunctionTemplate.NullHandling;
import org.apache.drill.exec.expr.annotations.Output;
import org.apache.drill.exec.expr.annotations.Param;
import org.apache.drill.exec.expr.holders.BitHolder;
import org.apache.drill.exec.expr.holders.Float8Holder;

/** {@code passes(score, 50)} says whether a score reaches the pass mark. */
@FunctionTemplate(name = "passes", scope = FunctionScope.SIMPLE, nulls = NullHandling.NULL_IF_NULL)
public class PassMark implements DrillSimpleFunc {
    @Param
    Float8Holder score;

    @Param(constant = true)
    Float8Holder mark;

    @Output
    BitHolder out;

    @Override
    public void setup() {}

    @Override
    public void eval() {
        out.value = score.value >= mark.value ? 1 : 0;
    }
}
