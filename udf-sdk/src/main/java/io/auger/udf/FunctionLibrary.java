package io.auger.udf;

import java.util.List;

/** Lists a jar's functions. It is found by {@link java.util.ServiceLoader}. */
public interface FunctionLibrary {
    /** The classes that have {@link Scalar} methods, or are an {@link Aggregate}, or directly enclose one. */
    List<Class<?>> classes();
}
