package io.auger.plan.function;

import java.io.Serializable;
import org.apache.drill.exec.ops.ContextInformation;
import org.jspecify.annotations.Nullable;

/**
 * Names a function's methods in a way that any server can look up.
 *
 * @param wideMethod the twin that takes over when decimals outgrow 64 bits
 * @param query for a user's function, what it may know of its query
 */
public record FunctionId(
        String name,
        String method,
        @Nullable String wideMethod,
        boolean deterministic,
        @Nullable ContextInformation query)
        implements Serializable {
    public static final String CAST = "$cast";
    static final char ORIGIN_END = '!';

    /** What names the jar of a method's id; empty for a built-in function. */
    public static String originOf(String id) {
        return id.substring(0, Math.max(0, id.lastIndexOf(ORIGIN_END)));
    }

    public boolean isBuiltIn() {
        return originOf(method).isEmpty();
    }

    public FunctionId in(@Nullable ContextInformation context) {
        return isBuiltIn() ? this : new FunctionId(name, method, wideMethod, deterministic, context);
    }
}
