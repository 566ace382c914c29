package io.auger.plan.expression;

import io.auger.plan.function.FunctionId;
import io.auger.sdk.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call of a function. */
public record Invocation(FunctionId function, Type type, List<Expression> operands) implements Expression {
    @Override
    public Invocation withOperands(List<Expression> others) {
        return new Invocation(function, type, others);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Invocation call
                && function.name().equals(call.function.name())
                && type.equals(call.type)
                && operands.equals(call.operands);
    }

    @Override
    public int hashCode() {
        return function.name().hashCode() * 31 + operands.hashCode();
    }

    @Override
    public String toString() {
        if (function.name().equals(FunctionId.CAST)) {
            return "CAST(" + operand(0) + " AS " + type + ")";
        }
        String name = function.name().startsWith("$") ? function.name().substring(1) : function.name();
        return name + "(" + Expressions.describe(operands) + ")";
    }
}
