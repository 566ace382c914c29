package io.auger.plan.expression;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.type.Field;
import io.auger.sdk.type.Kind;
import io.auger.sdk.type.Type;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something that the engine evaluates itself, because it works on any type or skips operands. */
public record Operation(Operator operator, Type type, List<Expression> operands) implements Expression {
    /** A BOOLEAN operation. */
    public static Operation test(Operator operator, Expression... operands) {
        return new Operation(operator, Type.BOOLEAN, List.of(operands));
    }

    /** A struct's field. One that the struct lacks has the NULL type. */
    public static Operation field(Expression struct, String name) {
        List<Field> fields = struct.type().is(Kind.STRUCT) ? struct.type().fields() : List.of();
        int index = Field.indexOf(fields, name);
        Field field = index < 0 ? new Field(name, Type.NULL) : fields.get(index);
        return new Operation(Operator.FIELD, field.type(), List.of(struct, Literal.of(field.name())));
    }

    /** The name in a FIELD operation. */
    public String fieldName() {
        return (String) requireNonNull(((Literal) operand(1)).value());
    }

    @Override
    public Operation withOperands(List<Expression> others) {
        return new Operation(operator, type, others);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Operation operation
                && operator == operation.operator
                && type.equals(operation.type)
                && operands.equals(operation.operands);
    }

    @Override
    public int hashCode() {
        return operator.ordinal() * 31 + operands.hashCode();
    }

    @Override
    public String toString() {
        return switch (operator) {
            case FIELD -> operand(0) + "." + fieldName();
            case RETYPE -> operand(0).toString();
            case IS_NULL -> operand(0) + " IS NULL";
            case IN -> operand(0) + " IN (" + Expressions.describe(operands.subList(1, operands.size())) + ")";
            case AND, OR ->
                operands.stream().map(Object::toString).collect(Collectors.joining(" " + operator + " ", "(", ")"));
            default ->
                operator.isComparison()
                        ? operand(0) + " " + operator.sign() + " " + operand(1)
                        : operator + "(" + Expressions.describe(operands) + ")";
        };
    }
}
