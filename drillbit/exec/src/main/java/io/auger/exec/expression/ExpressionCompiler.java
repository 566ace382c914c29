package io.auger.exec.expression;

import static java.util.Objects.requireNonNull;

import io.auger.exec.kernel.Kernels;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.DictionaryColumn;
import io.auger.sdk.column.StructColumn;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the evaluators for expressions over one layout of columns. */
public final class ExpressionCompiler {
    private final Kernels kernels;
    private final List<Symbol> layout;
    private final Map<Symbol, Integer> positions = new HashMap<>();
    private final Map<Expression, Evaluator> shared = new HashMap<>();
    private final boolean triesDictionaries;

    public ExpressionCompiler(Kernels kernels, List<Symbol> layout) {
        this(kernels, layout, true);
    }

    private ExpressionCompiler(Kernels kernels, List<Symbol> layout, boolean triesDictionaries) {
        this.kernels = kernels;
        this.layout = layout;
        this.triesDictionaries = triesDictionaries;
        for (int i = 0; i < layout.size(); i++) {
            positions.putIfAbsent(layout.get(i), i);
        }
    }

    /** Equal subexpressions of all that one compiler builds are computed once a batch. */
    public Evaluator value(Expression expression) {
        if (expression instanceof Symbol symbol) {
            int position = positionOf(symbol);
            return batch -> batch.column(position);
        }
        if (expression instanceof Literal literal) {
            return new Constant(literal);
        }
        Evaluator known = shared.get(expression);
        if (known == null) {
            Symbol only = onlyInput(expression);
            known = new OncePerBatch(
                    only == null
                            ? compile(expression)
                            : new DictionaryEvaluator(
                                    positionOf(only),
                                    expression.type(),
                                    over(List.of(only), false).compile(expression)));
            if (Expressions.isDeterministic(expression)) {
                shared.put(expression, known);
            }
        }
        return known;
    }

    public Condition condition(Expression expression) {
        return condition(expression, true);
    }

    /** A compiler for expressions that see only some rows, and so can share nothing with this one's. */
    ExpressionCompiler branch() {
        return over(layout, triesDictionaries);
    }

    private ExpressionCompiler over(List<Symbol> symbols, boolean withDictionaries) {
        return new ExpressionCompiler(kernels, symbols, withDictionaries);
    }

    private int positionOf(Symbol symbol) {
        return requireNonNull(positions.get(symbol), symbol.name());
    }

    /** The one column that a result depends on, if it may be worth computing for that column's dictionary. */
    private @Nullable Symbol onlyInput(Expression expression) {
        if (!triesDictionaries || expression.is(Operator.FIELD) || expression.is(Operator.RETYPE)) {
            return null;
        }
        Set<Symbol> inputs = Expressions.symbols(expression);
        Symbol only = inputs.size() == 1 ? inputs.iterator().next() : null;
        return only != null
                        && only.type().kind().layout() == Kind.Layout.BYTES
                        && Expressions.isDeterministic(expression)
                ? only
                : null;
    }

    private Evaluator compile(Expression expression) {
        List<Expression> operands = expression.operands();
        if (expression instanceof Invocation call) {
            return new FunctionEvaluator(kernels.bind(call), Lists.map(operands, this::value), call.type());
        }
        Operation operation = (Operation) expression;
        return switch (operation.operator()) {
            case CASE -> Choice.ofCase(this, operation);
            case COALESCE -> Choice.ofCoalesce(this, operation);
            case TRY -> compileTry(operands.get(0));
            case RETYPE ->
                operands.get(0).type().is(Kind.NULL)
                        ? new Constant(Literal.nullOf(operation.type()))
                        : value(operands.get(0));
            case FIELD -> compileField(operation);
            case ARRAY, ROW -> new Construction(Lists.map(operands, this::value), operation.type());
            default ->
                new TruthEvaluator(
                        condition(operation, true),
                        operation.is(Operator.IS_NULL) ? null : condition(operation, false));
        };
    }

    private Evaluator compileTry(Expression conversion) {
        Symbol input = new Symbol(-1, "converted", conversion.operand(0).type());
        return new TryEvaluator(
                value(conversion.operand(0)),
                over(List.of(input), false).value(conversion.withOperands(List.of(input))),
                conversion.type());
    }

    private Evaluator compileField(Operation field) {
        int index = Field.indexOf(field.operand(0).type().fields(), field.fieldName());
        if (index < 0 || field.type().is(Kind.NULL)) {
            return new Constant(Literal.nullOf(field.type()));
        }
        Evaluator struct = value(field.operand(0));
        DictionaryColumn view = new DictionaryColumn();
        return batch -> {
            Column structs = struct.evaluate(batch);
            if (structs instanceof DictionaryColumn coded) {
                view.set(((StructColumn) coded.dictionary()).field(index), coded.stamp(), coded.ids(), coded.size());
                return view;
            }
            return ((StructColumn) structs).field(index);
        };
    }

    /** Selects the rows for which an expression is the wanted truth value, and so not NULL. */
    private Condition condition(Expression expression, boolean wanted) {
        Symbol only = onlyInput(expression);
        if (only == null) {
            return compileCondition(expression, wanted);
        }
        return new DictionaryCondition(
                positionOf(only), over(List.of(only), false).compileCondition(expression, wanted));
    }

    private Condition compileCondition(Expression expression, boolean wanted) {
        if (!(expression instanceof Operation operation)) {
            return Comparisons.isBoolean(value(expression), wanted);
        }
        Operator operator = operation.operator();
        List<Expression> operands = operation.operands();
        if (operator.isComparison()) {
            return Comparisons.of(operator, wanted, value(operands.get(0)), value(operands.get(1)));
        }
        return switch (operator) {
            case NOT -> condition(operands.get(0), !wanted);
            case AND, OR ->
                (operator == Operator.AND) == wanted
                        ? conjunction(operands, wanted)
                        : new Disjunction(Lists.map(operands, operand -> branch().condition(operand, wanted)));
            case IS_NULL -> Comparisons.isNull(value(operands.get(0)), wanted);
            case IN -> new Membership(value(operands.get(0)), operands.subList(1, operands.size()), wanted);
            default -> Comparisons.isBoolean(value(expression), wanted);
        };
    }

    /** The rows for which all of some expressions are the wanted truth value. */
    public Conjunction conjunction(List<Expression> expressions, boolean wanted) {
        // Cheap tests of one column make one term, which selects once and can use the column's dictionary.
        Map<Object, List<Expression>> grouped = new LinkedHashMap<>();
        for (Expression expression : expressions) {
            boolean isBound = wanted && Comparisons.isBoundOnLongs(expression);
            grouped.computeIfAbsent(isBound ? expression.operand(0) : new Object(), key -> new ArrayList<>())
                    .add(expression);
        }
        Conjunction conjunction = new Conjunction();
        for (List<Expression> group : grouped.values()) {
            Expression first = group.get(0);
            List<Symbol> inputs = List.copyOf(Expressions.symbols(first));
            ExpressionCompiler narrow = over(inputs, triesDictionaries);
            Condition condition = group.size() > 1
                    ? Comparisons.bounds(narrow.value(first.operand(0)), group)
                    : narrow.condition(first, wanted);
            conjunction.add(inputs.stream().mapToInt(this::positionOf).toArray(), condition, false);
        }
        return conjunction;
    }

    private static final class OncePerBatch implements Evaluator {
        private final Evaluator inner;
        private @Nullable Batch last;
        private @Nullable Column result;

        OncePerBatch(Evaluator inner) {
            this.inner = inner;
        }

        @Override
        public Column evaluate(Batch batch) {
            if (result == null || batch != last) {
                result = null;
                result = inner.evaluate(batch);
                last = batch;
            }
            return result;
        }
    }
}
