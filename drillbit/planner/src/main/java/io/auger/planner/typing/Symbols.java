package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.type.Type;

/** Makes a query's symbols. */
public final class Symbols {
    private static final int LONGEST_NAME = 40;

    private int count;

    public Symbol create(String name, Type type) {
        return new Symbol(count++, name, type);
    }

    /** A new symbol for an expression's value, named so that a plan can be read. */
    public Symbol like(Expression expression) {
        String name = expression instanceof Symbol symbol
                ? symbol.name()
                : expression instanceof Invocation call ? call.function().name().replace("$", "") + count : "$" + count;
        return create(name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) : name, expression.type());
    }
}
