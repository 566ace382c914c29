package com.example;

import io.netty.buffer.DrillBuf;
import javax.inject.Inject;
import org.apache.drill.exec.expr.DrillSimpleFunc;
import org.apache.drill.exec.expr.annotations.FunctionTemplate;
import org.apache.drill.exec.expr.annotations.FunctionTemplate.FunctionScope;
import org.apache.drill.exec.expr.annotations.FunctionTemplate.NullHandling;
import org.apache.drill.exec.expr.annotations.Output;
import org.apache.drill.exec.expr.annotations.Param;
import org.apache.drill.exec.expr.holders.VarCharHolder;

/** {@code ascii_upper(text)} puts the letters a to z in capitals. */
@FunctionTemplate(name = "ascii_upper", scope = FunctionScope.SIMPLE, nulls = NullHandling.NULL_IF_NULL)
public class AsciiUpper implements DrillSimpleFunc {
    @Param
    VarCharHolder text;

    @Output
    VarCharHolder out;

    @Inject
    DrillBuf buffer;

    @Override
    public void setup() {}

    @Override
    public void eval() {
        out.end = text.end - text.start;
        out.buffer = buffer = buffer.reallocIfNeeded(out.end);
        for (int i = 0; i < out.end; i++) {
            int letter = text.buffer.getByte(text.start + i);
            buffer.setByte(i, letter >= 'a' && letter <= 'z' ? letter - 32 : letter);
        }
    }
}
