package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** An immutable operator. Its expressions refer to the outputs of its inputs. */
public interface PlanNode extends Serializable {
    List<Symbol> outputs();

    List<PlanNode> inputs();

    /**
     * A copy with each input and each expression changed. Where the node needs a symbol, as for a key, the change must
     * give one.
     */
    PlanNode map(UnaryOperator<PlanNode> inputChange, UnaryOperator<Expression> expressionChange);

    /** One line for EXPLAIN. */
    String describe();

    default PlanNode mapInputs(UnaryOperator<PlanNode> change) {
        return map(change, UnaryOperator.identity());
    }

    default PlanNode mapExpressions(UnaryOperator<Expression> change) {
        return map(UnaryOperator.identity(), change);
    }

    /** The expressions of this node alone. */
    default List<Expression> expressions() {
        List<Expression> found = new ArrayList<>();
        mapExpressions(expression -> {
            found.add(expression);
            return expression;
        });
        return found;
    }

    /** Visits this node, then everything beneath it. */
    default void walk(Consumer<PlanNode> visitor) {
        visitor.accept(this);
        inputs().forEach(input -> input.walk(visitor));
    }
}
