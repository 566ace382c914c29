package io.auger.udf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a public class an aggregate function. Its {@code add} methods take arguments as a {@link Scalar} does, decimal
 * twins included, and each is an overload. Its {@code result} method gives the result as a Scalar does, and leaves the
 * state as it was, since a window goes on adding.
 *
 * <p>With {@link #slots}, a group's state is that many longs, zero at first, and the methods are static:
 *
 * <pre>
 * static void add(long[] state, int at, ARGUMENTS)
 * static void merge(long[] state, int at, long[] other, int otherAt)
 * static void result([Call call,] long[] state, int at, COLUMN out)
 * </pre>
 *
 * <p>Without, each group has an instance, made by a constructor that takes a {@link Call} or nothing. The last two
 * methods are optional, and let the aggregate run in two phases:
 *
 * <pre>
 * void add(ARGUMENTS)
 * void result(COLUMN out)
 * void save(BytesColumn out)
 * void merge(Bytes saved)
 * </pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Aggregate {
    String[] value();

    String doc() default "";

    int slots() default 0;

    /** As {@link Scalar#typeRule}. Without one, the {@code result} method gives the type. */
    String typeRule() default "";

    /** As {@link Scalar#acceptsNulls}. Otherwise rows with a NULL argument are passed over. */
    boolean acceptsNulls() default false;
}
