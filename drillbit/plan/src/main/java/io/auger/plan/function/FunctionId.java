package io.auger.plan.function;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Names a function's methods in a way that any server can look up.
 *
 * @param wideMethod the twin that takes over when decimals outgrow 64 bits
 */
public record FunctionId(
        String name, String method, @Nullable String wideMethod, boolean deterministic) implements Serializable {
    public static final String CAST = "$cast";
}
