package io.auger.udf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a public static method a SQL function. Methods of one name are overloads.
 *
 * <p><b>Arguments</b> are {@code boolean}, {@code int}, {@code long}, {@code float}, {@code double}, {@link Bytes} or
 * {@code String} (VARCHAR), {@code BigDecimal}, or {@link Value} (any type); {@link Sql} picks another SQL type of the
 * same layout. The last may be {@code Bytes...} or {@code Value...}. A {@link Prepared} parameter may come first.
 *
 * <p><b>The result</b> is returned as one of the same primitives, a String or a BigDecimal (objects may be null). Or
 * the method is void, and appends exactly one value or NULL to its last parameter, a {@link
 * io.auger.sdk.column.FlatColumn} or a subclass. {@link Sql} on the method or {@link #typeRule} gives its type where
 * Java's does not. An {@link io.auger.sdk.AugerException} fails the query with its message.
 *
 * <p><b>Decimals.</b> A BigDecimal result is rounded half up to the result type, and checked against its precision.
 * For speed, add a twin of the same name that takes and returns unscaled values as {@code @Sql(DECIMAL) long}. The
 * engine calls the twin while values fit in 64 bits, and redoes a batch with BigDecimals if it throws {@link
 * ArithmeticException}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Scalar {
    /** The function's names, in lower case. Those that start with {@code $} stand for syntax, such as operators. */
    String[] value();

    /** One sentence for the reference. One overload's is enough. */
    String doc() default "";

    /** The name of a public static method of the same class, from {@link Call} to the result's type. */
    String typeRule() default "";

    /**
     * Whether it is called for NULL arguments that are declared as {@link Bytes} or {@link Value}. A NULL in any other
     * argument makes the result NULL without a call.
     */
    boolean acceptsNulls() default false;

    /** False if two calls with equal arguments may differ. */
    boolean deterministic() default true;
}
