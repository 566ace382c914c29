package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.function.Formal;
import io.auger.plan.function.FunctionId;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.function.Overload;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import io.auger.sdk.type.Widening;
import io.auger.udf.Value;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Casts, and the conversions that bring operands to one type. */
public final class Conversions {
    // Text that meets exact numbers is read exactly too: as a double, a long id would equal its neighbours.
    private static final Type EXACT_TEXT = Type.decimal(38, 9);
    private static final double LARGEST_EXACT_DOUBLE = 0x1p53;

    private final FunctionRegistry registry;
    private final Simplifier simplifier;
    private final SourceTexts sourceTexts;

    public Conversions(FunctionRegistry registry, Simplifier simplifier, SourceTexts sourceTexts) {
        this.registry = registry;
        this.simplifier = simplifier;
        this.sourceTexts = sourceTexts;
    }

    public Expression cast(Expression value, Type target) {
        Type source = value.type();
        if (source.equals(target)) {
            return value;
        }
        if (!target.is(Kind.VARCHAR) && !target.is(Kind.VARBINARY)) {
            sourceTexts.refuseIfAmbiguous(value);
        }
        Expression asTyped = sourceTexts.of(value);
        if (asTyped != null && (target.is(Kind.VARCHAR) || target.is(Kind.VARBINARY) || find(source, target) == null)) {
            return cast(asTyped, target);
        }
        if (keepsRepresentation(source, target)) {
            return simplifier.fold(new Operation(Operator.RETYPE, target, List.of(value)));
        }
        FunctionId function = find(source, target);
        if (function != null) {
            return simplifier.fold(new Invocation(function, target, List.of(value)));
        }
        if (source.is(Kind.INT) || source.is(Kind.FLOAT) || source.is(Kind.JSON)) {
            Type via = source.is(Kind.INT) ? Type.BIGINT : source.is(Kind.FLOAT) ? Type.DOUBLE : Type.VARCHAR;
            if (via.kind() == target.kind() || find(via, target) != null) {
                return cast(cast(value, via), target);
            }
        }
        throw new AugerException("Cannot convert " + source + " to " + target);
    }

    private static boolean keepsRepresentation(Type from, Type to) {
        return switch (from.kind()) {
            case NULL -> true;
            case INT, BIGINT, DECIMAL ->
                (from.is(Kind.INT) && to.is(Kind.BIGINT))
                        || (to.is(Kind.DECIMAL)
                                && to.scale() == from.scale()
                                && to.precision() >= from.asDecimal().precision());
            case FLOAT -> to.is(Kind.DOUBLE);
            case VARCHAR ->
                to.is(Kind.VARBINARY)
                        || (to.is(Kind.VARCHAR)
                                && (to.precision() == 0
                                        || (from.precision() > 0 && from.precision() <= to.precision())));
            default -> false;
        };
    }

    private @Nullable FunctionId find(Type from, Type to) {
        List<Overload> best = Functions.cheapest(registry.overloads(FunctionId.CAST), overload -> {
            Formal formal = overload.parameterFor(0);
            return !formal.accepts(from.kind()) || !overload.resultKinds().contains(to.kind())
                    ? ImplicitCosts.IMPOSSIBLE
                    : formal.javaType() == Value.class ? ImplicitCosts.ANY_TYPE : 0;
        });
        return best.isEmpty() ? null : Functions.idOf(FunctionId.CAST, best);
    }

    /** An argument converted to the natural type of a kind. */
    Expression toKind(Expression value, Kind kind) {
        return cast(
                value,
                switch (kind) {
                    case DECIMAL -> value.type().kind().isInteger() ? decimalOf(value) : EXACT_TEXT;
                    case LIST -> Type.list(value.type());
                    case MAP -> Type.map(Type.VARCHAR, Type.NULL);
                    case STRUCT -> Type.struct(List.of());
                    default -> Type.of(kind);
                });
    }

    private static Type decimalOf(Expression integer) {
        return integer instanceof Literal literal && literal.value() instanceof Long number
                ? Type.decimal(BigDecimal.valueOf(number).precision(), 0)
                : integer.type().asDecimal();
    }

    public Expression toBoolean(Expression condition) {
        Kind kind = condition.type().kind();
        if (ImplicitCosts.of(kind, Kind.BOOLEAN) == ImplicitCosts.IMPOSSIBLE) {
            throw new AugerException("A condition must be BOOLEAN, but this is " + condition.type());
        }
        return cast(condition, Type.BOOLEAN);
    }

    /** The branches of a CASE or a UNION, converted to a type that holds them all. */
    public List<Expression> unify(List<Expression> values) {
        Type type = Type.NULL;
        for (Expression value : values) {
            type = isTextLiteral(value)
                    ? type
                    : Widening.merge(
                            type,
                            type.is(Kind.DECIMAL) && value.type().kind().isInteger() ? decimalOf(value) : value.type());
        }
        for (Expression value : values) {
            // Text yields to dates and times that it spells, but a number beside text becomes text.
            boolean yields = !type.is(Kind.NULL)
                    && !type.kind().isNumber()
                    && !type.is(Kind.VARCHAR)
                    && isTextLiteral(value)
                    && literalAs(value, type) != null;
            type = yields ? type : Widening.merge(type, isTextLiteral(value) ? Type.VARCHAR : Type.NULL);
        }
        Type common = type;
        return Lists.map(values, value -> cast(value, common));
    }

    public Expression compare(Operator operator, Expression left, Expression right) {
        if (left instanceof Literal && !(right instanceof Literal)) {
            return compare(operator.mirrored(), right, left);
        }
        return simplifier.fold(new Operation(operator, Type.BOOLEAN, comparable(left, right)));
    }

    /** Two values in one type. A literal takes the other's type where it can, which leaves a column bare for its scan. */
    public List<Expression> comparable(Expression left, Expression right) {
        Type a = left.type();
        Type b = right.type();
        if (a.equals(b)
                || (a.kind().isInteger() && b.kind().isInteger())
                || (a.kind() == b.kind() && a.scale() == b.scale() && !a.kind().isNested())) {
            return List.of(left, right);
        }
        Expression literal = right instanceof Literal && !a.is(Kind.NULL) && !isText(a) ? literalAs(right, a) : null;
        if (literal != null) {
            return List.of(left, literal);
        }
        if (isText(a) && !isText(b) && !b.is(Kind.NULL)) {
            List<Expression> swapped = withText(right, left);
            return List.of(swapped.get(1), swapped.get(0));
        }
        if (isText(b) && !isText(a) && !a.is(Kind.NULL)) {
            return withText(left, right);
        }
        Type common = isText(a) && isText(b) ? Type.VARCHAR : Widening.merge(a, b);
        if ((common.is(Kind.VARCHAR) || common.is(Kind.JSON)) && !isText(a) && !isText(b)) {
            common = a.is(Kind.BOOLEAN) && b.kind().isInteger()
                    ? b
                    : b.is(Kind.BOOLEAN) && a.kind().isInteger() ? a : null;
        }
        if (common == null) {
            throw new AugerException("Cannot compare " + a + " with " + b);
        }
        return List.of(cast(left, common), cast(right, common));
    }

    private List<Expression> withText(Expression typed, Expression text) {
        Type type = typed.type();
        Expression spelt = text instanceof Literal && (type.kind().isNumber() || type.is(Kind.DATE))
                ? literalAs(text, type.is(Kind.DATE) ? Type.TIMESTAMP : Type.DOUBLE)
                : null;
        if (spelt == null && sourceTexts.of(typed) != null) {
            return List.of(cast(typed, Type.VARCHAR), cast(text, Type.VARCHAR));
        }
        Type common = spelt != null ? spelt.type() : type.kind().isNested() ? Type.JSON : type;
        if (type.kind().isNumber()) {
            boolean fitsDouble = type.kind().layout() == Kind.Layout.DOUBLE
                    || (typed instanceof Literal literal
                            && literal.value() instanceof Number number
                            && Math.abs(number.doubleValue()) < LARGEST_EXACT_DOUBLE);
            common = fitsDouble ? Type.DOUBLE : Widening.merge(type, EXACT_TEXT);
        }
        return List.of(cast(typed, common), cast(text, common));
    }

    /** A literal as another type, if that type has the very same value; otherwise null. */
    private @Nullable Expression literalAs(Expression literal, Type type) {
        Type from = literal.type();
        boolean isNumeric = from.kind().isNumber() && type.kind().isNumber();
        if (!isNumeric
                && !from.is(Kind.NULL)
                && !from.is(Kind.VARCHAR)
                && !Widening.merge(from, type).is(Kind.TIMESTAMP)) {
            return null;
        }
        if (!keepsRepresentation(from, type) && (type.kind().isNested() || find(from, type) == null)) {
            return null;
        }
        if (!(cast(literal, type) instanceof Literal converted)) {
            return null;
        }
        boolean couldRound = type.kind().layout() == Kind.Layout.LONG
                && (type.kind().isNumber() || type.is(Kind.DATE))
                && !from.is(Kind.NULL);
        if (!couldRound) {
            return converted;
        }
        Type exact = type.is(Kind.DATE) ? Type.TIMESTAMP : from.is(Kind.VARCHAR) ? Type.decimal(38, 18) : from;
        return cast(converted, exact).equals(cast(literal, exact)) ? converted : null;
    }

    private static boolean isText(Type type) {
        return type.is(Kind.VARCHAR) || type.is(Kind.JSON);
    }

    private static boolean isTextLiteral(Expression value) {
        return value instanceof Literal && value.type().is(Kind.VARCHAR);
    }
}
