package io.auger.udf;

import io.auger.sdk.type.Kind;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The SQL type of a parameter or, on a method, of the result: {@code @Sql(DATE) long}. A parameter may list several
 * kinds of one layout (any kinds, for a {@link Value}); an argument of none of them is converted to the first.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface Sql {
    Kind[] value();
}
