package io.auger.plan.expression;

import org.jspecify.annotations.Nullable;

/** The kinds of {@link Operation}. */
public enum Operator {
    EQUAL("="),
    NOT_EQUAL("<>"),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    /** Equality in which NULL equals NULL. */
    NOT_DISTINCT("IS NOT DISTINCT FROM"),
    AND(""),
    OR(""),
    NOT(""),
    IS_NULL(""),
    /** A value, then literals, none of them NULL. */
    IN(""),
    /** Pairs of a condition and a result, then the default. */
    CASE(""),
    COALESCE(""),
    /** A conversion whose failure on a row gives NULL. A failure in the converted operand is still one. */
    TRY(""),
    /** The operand's values under another type: one with the same representation, or any type if all are NULL. */
    RETYPE(""),
    /** A struct, then a literal name. */
    FIELD(""),
    /** A list of the operands. */
    ARRAY(""),
    /** A struct of the operands. */
    ROW("");

    private final String sign;

    Operator(String sign) {
        this.sign = sign;
    }

    public String sign() {
        return sign;
    }

    public boolean isComparison() {
        return !sign.isEmpty();
    }

    /** The comparison that means the same with its operands swapped. */
    public Operator mirrored() {
        return switch (this) {
            case LESS -> GREATER;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER -> LESS;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            default -> this;
        };
    }

    /** The comparison that is true where this one is false, if there is one. */
    public @Nullable Operator negated() {
        return switch (this) {
            case EQUAL -> NOT_EQUAL;
            case NOT_EQUAL -> EQUAL;
            case LESS -> GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> GREATER;
            case GREATER -> LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> LESS;
            default -> null;
        };
    }
}
