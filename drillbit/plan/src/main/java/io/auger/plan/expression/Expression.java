package io.auger.plan.expression;

import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** An immutable tree. Operands already have the types that their parent needs: no conversion is implied. */
public sealed interface Expression extends Serializable permits Symbol, Literal, Invocation, Operation {
    Type type();

    default List<Expression> operands() {
        return List.of();
    }

    default Expression withOperands(List<Expression> operands) {
        return this;
    }

    /** This expression with {@code change} applied to each operand. */
    default Expression map(UnaryOperator<Expression> change) {
        List<Expression> changed = new ArrayList<>(operands().size());
        boolean differs = false;
        for (Expression operand : operands()) {
            Expression result = change.apply(operand);
            differs |= result != operand;
            changed.add(result);
        }
        return differs ? withOperands(changed) : this;
    }

    default boolean is(Operator operator) {
        return this instanceof Operation operation && operation.operator() == operator;
    }

    default Expression operand(int index) {
        return operands().get(index);
    }
}
