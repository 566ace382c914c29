package org.apache.drill.exec.expr.annotations;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes a class a SQL function. The attributes with no comment are accepted, and have no effect. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface FunctionTemplate {
    int OUTPUT_SIZE_ESTIMATE_DEFAULT = -1;

    /** Give either this or {@link #names}. */
    String name() default "";

    String[] names() default {};

    /** SIMPLE for a scalar function, POINT_AGGREGATE for an aggregate. */
    FunctionScope scope();

    /** Who deals with NULL arguments. */
    NullHandling nulls() default NullHandling.INTERNAL;

    /** How a DECIMAL result gets its scale. */
    ReturnType returnType() default ReturnType.DEFAULT;

    /** One sentence about the function. */
    String desc() default "";

    /** Whether two calls with equal arguments may differ. */
    boolean isRandom() default false;

    /** Whether the last parameter is an array that takes any number of arguments. */
    boolean isVarArg() default false;

    FunctionCostCategory costCategory() default FunctionCostCategory.SIMPLE;

    OutputWidthCalculatorType outputWidthCalculatorType() default OutputWidthCalculatorType.DEFAULT;

    int outputSizeEstimate() default OUTPUT_SIZE_ESTIMATE_DEFAULT;

    boolean isNiladic() default false;

    boolean isInternal() default false;

    boolean isBinaryCommutative() default false;

    boolean checkPrecisionRange() default false;

    /** The kinds of function. The last two are refused. */
    enum FunctionScope {
        SIMPLE,
        POINT_AGGREGATE,
        HOLISTIC_AGGREGATE,
        RANGE_AGGREGATE
    }

    /** What a NULL argument does. */
    enum NullHandling {
        /** A Nullable holder shows it to the function. In any other holder, it makes the result NULL. */
        INTERNAL,
        /** It makes the result NULL without a call, and every other result is taken as set. */
        NULL_IF_NULL
    }

    /** How costly a call is. */
    enum FunctionCostCategory {
        SIMPLE(1),
        MEDIUM(20),
        COMPLEX(50);

        private final int value;

        FunctionCostCategory(int value) {
            this.value = value;
        }

        public int getValue() {
            return value;
        }
    }

    /** How wide a text result is. */
    enum OutputWidthCalculatorType {
        DEFAULT,
        CLONE,
        CONCAT,
        CUSTOM_FIXED_WIDTH_DEFAULT,
        CUSTOM_CLONE_DEFAULT
    }

    /** Rules from the arguments' types to the result's. */
    enum ReturnType {
        DEFAULT,
        STRING_CAST,
        CONCAT,
        PAD,
        SAME_IN_OUT_LENGTH,
        DECIMAL_AGGREGATE,
        DECIMAL_SUM_AGGREGATE,
        DECIMAL_AVG_AGGREGATE,
        DECIMAL_MAX_SCALE,
        DECIMAL_SUM_SCALE,
        DECIMAL_CAST,
        DECIMAL_DIV_SCALE,
        DECIMAL_MOD_SCALE,
        DECIMAL_ADD_SCALE,
        DECIMAL_SET_SCALE,
        DECIMAL_ZERO_SCALE
    }
}
