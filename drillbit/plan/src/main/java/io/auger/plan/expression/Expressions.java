package io.auger.plan.expression;

import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Takes expressions apart and puts them together. */
public final class Expressions {
    private Expressions() {}

    /** The terms of nested ANDs or ORs. TRUE has no conjuncts. */
    public static List<Expression> terms(Operator connective, Expression expression) {
        List<Expression> terms = new ArrayList<>();
        if (expression.is(connective)) {
            expression.operands().forEach(operand -> terms.addAll(terms(connective, operand)));
        } else if (!expression.equals(Literal.of(connective == Operator.AND))) {
            terms.add(expression);
        }
        return terms;
    }

    public static List<Expression> conjuncts(Expression expression) {
        return terms(Operator.AND, expression);
    }

    public static Expression and(Collection<Expression> terms) {
        return connect(Operator.AND, terms);
    }

    public static Expression or(Collection<Expression> terms) {
        return connect(Operator.OR, terms);
    }

    public static Expression connect(Operator connective, Collection<Expression> terms) {
        Set<Expression> distinct = new LinkedHashSet<>();
        terms.forEach(term -> distinct.addAll(terms(connective, term)));
        if (distinct.isEmpty()) {
            return Literal.of(connective == Operator.AND);
        }
        return distinct.size() == 1
                ? distinct.iterator().next()
                : new Operation(connective, Type.BOOLEAN, List.copyOf(distinct));
    }

    public static Expression not(Expression condition) {
        return Operation.test(Operator.NOT, condition);
    }

    public static Expression isNull(Expression value) {
        return Operation.test(Operator.IS_NULL, value);
    }

    /** CASE WHEN condition THEN result ELSE otherwise END. */
    public static Expression choose(Expression condition, Expression result, Expression otherwise) {
        return new Operation(Operator.CASE, result.type(), List.of(condition, result, otherwise));
    }

    /** The symbols that an expression reads, in order of appearance. */
    public static Set<Symbol> symbols(Expression expression) {
        Set<Symbol> symbols = new LinkedHashSet<>();
        collectSymbols(expression, symbols);
        return symbols;
    }

    public static void collectSymbols(Expression expression, Set<Symbol> symbols) {
        if (expression instanceof Symbol symbol) {
            symbols.add(symbol);
        }
        for (Expression operand : expression.operands()) {
            collectSymbols(operand, symbols);
        }
    }

    /** Whether an expression reads no symbol outside a set. */
    public static boolean usesOnly(Expression expression, Collection<Symbol> symbols) {
        return !contains(expression, part -> part instanceof Symbol && !symbols.contains(part));
    }

    public static boolean usesAny(Expression expression, Collection<Symbol> symbols) {
        return contains(expression, part -> part instanceof Symbol && symbols.contains(part));
    }

    public static boolean contains(Expression expression, Predicate<Expression> wanted) {
        if (wanted.test(expression)) {
            return true;
        }
        for (Expression operand : expression.operands()) {
            if (contains(operand, wanted)) {
                return true;
            }
        }
        return false;
    }

    public static boolean isDeterministic(Expression expression) {
        return !contains(
                expression,
                part -> part instanceof Invocation call && !call.function().deterministic());
    }

    public static Expression substitute(Expression expression, Map<Symbol, ? extends Expression> replacements) {
        if (expression instanceof Symbol symbol) {
            Expression replacement = replacements.get(symbol);
            return replacement == null ? symbol : replacement;
        }
        return expression.map(operand -> substitute(operand, replacements));
    }

    public static String describe(Collection<?> items) {
        return items.stream().map(Object::toString).collect(Collectors.joining(", "));
    }
}
