package io.auger.udf;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a function's first parameter as state, not an argument: a compiled pattern, a scale factor, scratch space. It
 * is the {@link Call} itself, or a public class with a constructor that takes one. Each thread makes its own for each
 * place that the function is called from.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Prepared {}
