package io.auger.exec.kernel;

import io.auger.plan.expression.Literal;
import io.auger.plan.function.CallSite;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import java.util.StringJoiner;

/** What a kernel works on. The fields are open so that generated code reads them directly. */
public final class Frame {
    private static final int MAX_SHOWN = 100;

    /** A column for each argument; a constant has one row. */
    public final FlatColumn[] arguments;

    public final CallSite call;
    public Object prepared;
    public long[] slots = {};
    public Object[] states = {};

    private final boolean hasWideTwin;

    Frame(CallSite call, boolean hasWideTwin) {
        this.hasWideTwin = hasWideTwin;
        this.call = call;
        this.prepared = call;
        this.arguments = new FlatColumn[call.argumentCount()];
    }

    /**
     * What a loop throws when a user's function has failed.
     *
     * @param row -1 if it was not given one
     */
    public RuntimeException failure(Throwable thrown, int row) {
        if (thrown instanceof OutOfMemoryError error) {
            throw error;
        }
        if (hasWideTwin && thrown instanceof ArithmeticException overflow) {
            return overflow;
        }
        StringJoiner shown = new StringJoiner(", ", " for (", ")").setEmptyValue("");
        for (int i = 0; row >= 0 && i < arguments.length; i++) {
            Type type = call.argumentType(i);
            String text = (call.arguments().get(i) instanceof Literal constant
                            ? constant
                            : new Literal(type, Values.get(type, arguments[i], row)))
                    .toString();
            shown.add(text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text);
        }
        return new AugerException(
                "Function " + call.name() + " failed" + shown + ": "
                        + (thrown instanceof AugerException ? thrown.getMessage() : thrown),
                thrown);
    }
}
