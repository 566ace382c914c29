package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.ExpressionRunner;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.node.PlanNode;
import java.util.List;

/** The tools with which one planning builds expressions. */
public record Typing(
        Symbols symbols, Simplifier simplifier, SourceTexts sourceTexts, Conversions conversions, Functions functions) {
    public static Typing create(FunctionRegistry registry, ExpressionRunner runner) {
        Simplifier simplifier = new Simplifier(runner);
        SourceTexts sourceTexts = new SourceTexts();
        Conversions conversions = new Conversions(registry, simplifier, sourceTexts);
        return new Typing(
                new Symbols(), simplifier, sourceTexts, conversions, new Functions(registry, conversions, simplifier));
    }

    public Projection projection(PlanNode input) {
        return new Projection(input, symbols);
    }

    /** An aggregate's result, with what it gives for no rows in place of NULL. */
    public static Expression orEmptyResult(Invocation aggregate, Symbol result) {
        return aggregate.function().name().matches("(.*_)?count(_.*)?")
                ? new Operation(Operator.COALESCE, result.type(), List.of(result, Literal.of(0)))
                : result;
    }
}
