package io.auger.planner.bind;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.Lists;
import io.auger.planner.typing.Functions;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJdbcFunctionCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.fun.SqlLiteralChainOperator;
import org.jspecify.annotations.Nullable;

/** Binds the expressions of one clause: names, paths, operators, CASE and CAST. */
final class ExpressionBinder {
    private final Context context;
    private final Typing typing;
    private final Scope scope;
    private final Deferred deferred;
    private final String clause;
    private @Nullable Grouping grouping;
    private @Nullable List<SqlNode> namedWindows;
    private @Nullable SelectList aliases;
    private Predicate<Symbol> yieldsToAlias = column -> false;

    /** @param clause its name, for saying what it may not contain */
    ExpressionBinder(Context context, Scope scope, Deferred deferred, String clause) {
        this.context = context;
        this.typing = context.typing();
        this.scope = scope;
        this.deferred = deferred;
        this.clause = clause;
    }

    private ExpressionBinder copy(String otherClause, Consumer<ExpressionBinder> change) {
        ExpressionBinder copy = new ExpressionBinder(context, scope, deferred, otherClause);
        copy.grouping = grouping;
        copy.namedWindows = namedWindows;
        copy.aliases = aliases;
        copy.yieldsToAlias = yieldsToAlias;
        change.accept(copy);
        return copy;
    }

    ExpressionBinder aggregating(Grouping into) {
        return copy(clause, copy -> copy.grouping = into);
    }

    ExpressionBinder windowing(List<SqlNode> windows) {
        return copy(clause, copy -> copy.namedWindows = windows);
    }

    /** A binder that falls back on the select list's names, and prefers them to some columns. */
    ExpressionBinder withAliases(SelectList list, Predicate<Symbol> preferredTo) {
        return copy(clause, copy -> {
            copy.aliases = list;
            copy.yieldsToAlias = preferredTo;
        });
    }

    Expression bind(SqlNode node) {
        return context.at(node, () -> {
            if (node instanceof SqlLiteral literal) {
                return Literals.of(literal, typing.conversions());
            }
            if (node instanceof SqlIdentifier name) {
                return column(name);
            }
            if (node instanceof SqlCall call) {
                new ParameterBinder(context).suggestTypes(call, this::bind);
                return call(call);
            }
            if (node instanceof SqlDynamicParam mark) {
                return new ParameterBinder(context).bind(mark);
            }
            throw context.unsupported(node);
        });
    }

    Expression bindCondition(SqlNode node) {
        return context.at(node, () -> typing.conversions().toBoolean(bind(node)));
    }

    /** The members of {@code (a, b)}, or a lone value. */
    List<Expression> bindRow(SqlNode node) {
        return Lists.map(node.getKind() == SqlKind.ROW ? ((SqlCall) node).getOperandList() : List.of(node), this::bind);
    }

    /** Something to take the elements of. */
    Expression bindList(SqlNode node) {
        Expression value = bind(node);
        return switch (value.type().kind()) {
            case LIST, MAP -> value;
            case JSON -> typing.functions().call("$elements", value);
            case NULL -> typing.conversions().cast(value, Type.list(Type.NULL));
            default -> throw context.error(node, "Only an array can be flattened, but this is " + value.type());
        };
    }

    Relation bindQuery(SqlNode query) {
        return QueryBinder.bind(query, context.nested(scope, Set.of()));
    }

    Deferred deferred() {
        return deferred;
    }

    private Expression column(SqlIdentifier name) {
        if (SelectList.isStar(name)) {
            throw new AugerException("* cannot be used here");
        }
        SelectList.Item item = aliases != null
                        && name.isSimple()
                        && aliases.items().stream()
                                        .filter(named -> named.name().equalsIgnoreCase(name.getSimple()))
                                        .count()
                                == 1
                ? aliases.named(name.getSimple())
                : null;
        Scope.Match match = item != null
                        && item.node() instanceof SqlIdentifier same
                        && same.names.get(same.names.size() - 1).equalsIgnoreCase(name.getSimple())
                ? null
                : scope.find(name.names);
        if (item != null && (match == null || yieldsToAlias.test(match.column().symbol()))) {
            return item.value();
        }
        if (match == null) {
            Expression niladic = name.isSimple() && !name.isComponentQuoted(0)
                    ? new SessionFunctions(context.environment()).withoutParentheses(Field.fold(name.getSimple()))
                    : null;
            if (niladic != null) {
                return niladic;
            }
            match = scope.findInEmptyTable(name.names);
        }
        if (match == null) {
            // While a table is only guessed, the error makes the planner look at all of it and try again.
            if (context.environment().settings().unknownColumnsAreNull()
                    && !context.environment().tables().hasGuesses()) {
                return Literal.nullOf(Type.NULL);
            }
            throw new AugerException(scope.describeMissing(name.names));
        }
        Expression value = match.column().symbol();
        for (String field : name.names.subList(match.length(), name.names.size())) {
            value = member(value, Literal.of(field));
        }
        return value;
    }

    /** A field, an element or an entry. Where the value has no such thing, NULL. */
    private Expression member(Expression container, Expression key) {
        Kind kind = container.type().kind();
        boolean isName = key.type().is(Kind.VARCHAR);
        if (kind == Kind.MAP || kind == Kind.JSON || (kind == Kind.LIST && !isName)) {
            return typing.functions()
                    .call(
                            "$item",
                            container,
                            kind == Kind.MAP
                                    ? typing.conversions()
                                            .cast(key, container.type().mapKey())
                                    : key);
        }
        if (key instanceof Literal literal) {
            return typing.simplifier().fold(Operation.field(container, String.valueOf(literal.value())));
        }
        return typing.functions().call("$item", typing.conversions().cast(container, Type.JSON), key);
    }

    private Expression call(SqlCall call) {
        Functions functions = typing.functions();
        return switch (call.getKind()) {
            case PLUS -> functions.call("$add", bind(call.operand(0)), bind(call.operand(1)));
            case MINUS -> functions.call("$subtract", bind(call.operand(0)), bind(call.operand(1)));
            case TIMES -> functions.call("$multiply", bind(call.operand(0)), bind(call.operand(1)));
            case DIVIDE -> functions.call("$divide", bind(call.operand(0)), bind(call.operand(1)));
            case MOD -> functions.call("$modulo", bind(call.operand(0)), bind(call.operand(1)));
            case MINUS_PREFIX -> functions.call("$negate", bind(call.operand(0)));
            case PLUS_PREFIX -> bind(call.operand(0));
            case ITEM -> member(bind(call.operand(0)), bind(call.operand(1)));
            case DOT -> member(bind(call.operand(0)), Literal.of(call.operand(1).toString()));
            case CASE -> choice((SqlCase) call);
            case CAST -> cast(bind(call.operand(0)), TypeNames.of(call.operand(1)));
            case SAFE_CAST -> tryCast(bind(call.operand(0)), TypeNames.of(call.operand(1)));
            case LITERAL_CHAIN -> bind(SqlLiteralChainOperator.concatenateOperands(call));
            case INTERVAL ->
                functions.call("$multiply", Literals.interval("1", call.operand(1)), bind(call.operand(0)));
            case ROW -> typing.simplifier().fold(row(bindRow(call)));
            case ARRAY_VALUE_CONSTRUCTOR ->
                array(typing.conversions().unify(Lists.map(call.getOperandList(), this::bind)));
            case SELECT, WITH, ORDER_BY, UNION, INTERSECT, EXCEPT, VALUES -> scalarSubquery(call);
            case OVER -> window(call);
            case JDBC_FN -> bind(((SqlJdbcFunctionCall) call.getOperator()).getLookupCall());
            default -> {
                Expression predicate = new PredicateBinder(this, typing).bind(call);
                yield predicate != null ? predicate : function(call);
            }
        };
    }

    private Expression function(SqlCall call) {
        CallSyntax syntax = CallSyntax.of(call);
        boolean isGroupingCall =
                syntax.name().equals("grouping") || syntax.name().equals("grouping_id");
        if (!isGroupingCall
                && !syntax.hasAggregateClauses()
                && !typing.functions().isAggregate(syntax.name())) {
            return new FunctionBinder(this, context).bind(call, syntax.name());
        }
        if (grouping == null) {
            throw new AugerException("An aggregate cannot be used in " + clause);
        }
        ExpressionBinder inner = new ExpressionBinder(context, scope, deferred, "another aggregate");
        return isGroupingCall
                ? grouping.addGroupingCall(Lists.map(syntax.arguments(), inner::bind))
                : grouping.add(syntax.bindAggregate(inner, typing));
    }

    private Expression window(SqlCall over) {
        if (namedWindows == null) {
            throw new AugerException("A window function cannot be used in " + clause);
        }
        return deferred.window(new WindowBinder(
                        context, copy("another window function", copy -> copy.namedWindows = null), namedWindows)
                .bind(over));
    }

    private Expression scalarSubquery(SqlCall query) {
        Relation relation = bindQuery(query);
        if (relation.visible().size() != 1) {
            throw new AugerException("A subquery that stands for a value must have one column, but this has "
                    + relation.visible().size());
        }
        return deferred.scalar(query, relation.plan(), relation.visibleSymbols().get(0));
    }

    private Expression choice(SqlCase choice) {
        List<Expression> results = Lists.map(choice.getThenOperands(), this::bind);
        results.add(choice.getElseOperand() == null ? Literal.nullOf(Type.NULL) : bind(choice.getElseOperand()));
        results = typing.conversions().unify(results);
        List<Expression> operands = new ArrayList<>();
        for (SqlNode when : choice.getWhenOperands()) {
            Expression result = results.get(operands.size() / 2);
            operands.add(bindCondition(when));
            operands.add(result);
        }
        operands.add(results.get(results.size() - 1));
        return typing.simplifier()
                .fold(new Operation(Operator.CASE, results.get(0).type(), operands));
    }

    private Expression cast(Expression value, Type target) {
        boolean parsesText = value.type().is(Kind.VARCHAR) && target.kind().layout() != Kind.Layout.BYTES;
        if (!parsesText || !context.environment().settings().emptyTextCastsToNull()) {
            return typing.conversions().cast(value, target);
        }
        typing.sourceTexts().refuseIfAmbiguous(value);
        Expression isEmpty = typing.conversions().compare(Operator.EQUAL, value, Literal.of(""));
        Expression unlessEmpty = typing.simplifier()
                .fold(new Operation(
                        Operator.CASE, value.type(), List.of(isEmpty, Literal.nullOf(value.type()), value)));
        return typing.conversions().cast(unlessEmpty, target);
    }

    private Expression tryCast(Expression value, Type target) {
        return tried(typing.conversions().cast(value, target), value);
    }

    /** Wraps each step of a conversion, down to the value that was converted. */
    private Expression tried(Expression converted, Expression value) {
        if (converted.equals(value) || converted.operands().isEmpty()) {
            return converted;
        }
        Expression step = converted.withOperands(List.of(tried(converted.operand(0), value)));
        if (!(step instanceof Invocation)) {
            return step;
        }
        Expression attempt = new Operation(Operator.TRY, step.type(), List.of(step));
        return step.operand(0) instanceof Literal ? Literal.nullOf(step.type()) : attempt;
    }

    static Expression row(List<Expression> members) {
        return new Operation(
                Operator.ROW,
                Type.struct(IntStream.range(0, members.size())
                        .mapToObj(i -> new Field("EXPR$" + i, members.get(i).type()))
                        .toList()),
                members);
    }

    private Expression array(List<Expression> elements) {
        return typing.simplifier()
                .fold(new Operation(
                        Operator.ARRAY,
                        Type.list(
                                elements.isEmpty() ? Type.NULL : elements.get(0).type()),
                        elements));
    }
}
