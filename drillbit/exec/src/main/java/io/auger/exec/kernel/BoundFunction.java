package io.auger.exec.kernel;

import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Symbol;
import io.auger.plan.function.CallSite;
import io.auger.plan.function.FunctionId;
import io.auger.plan.function.Overload;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.LongColumn;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One thread's use of a function: its kernels, its arguments, and the choice between narrow and wide decimals. */
public final class BoundFunction {
    private final Kernels kernels;
    private final FunctionId id;
    private final Overload overload;
    private final Frame frame;
    private final Kernel kernel;
    private final boolean[] constant;
    private final Object prepared;
    private @Nullable Kernel wideKernel;
    private @Nullable Object widePrepared;
    private boolean[] skipped = {};

    BoundFunction(Kernels kernels, Invocation call) {
        this.kernels = kernels;
        this.id = call.function();
        this.overload = kernels.overload(id.method());
        this.frame = new Frame(
                new CallSite(id.name(), call.operands(), call.type(), id.query(), kernels::atEnd),
                id.wideMethod() != null);
        this.constant = new boolean[call.operands().size()];
        for (int i = 0; i < constant.length; i++) {
            if (call.operand(i) instanceof Literal literal) {
                constant[i] = true;
                frame.arguments[i] = literal.toColumn();
            }
        }
        this.kernel = kernels.compile(overload, constant);
        this.prepared = frame.call.prepare(overload.method());
    }

    public Overload overload() {
        return overload;
    }

    public Frame frame() {
        return frame;
    }

    public boolean isConstant(int argument) {
        return constant[argument];
    }

    /** The kernel for the arguments that the frame now holds. */
    public Kernel kernel() {
        for (int i = 0; i < constant.length; i++) {
            if (frame.arguments[i] instanceof LongColumn longs
                    && longs.isWide()
                    && overload.parameterFor(i).javaType() == long.class) {
                return wideKernel();
            }
        }
        frame.prepared = prepared;
        return kernel;
    }

    public Kernel narrowKernel() {
        return kernel;
    }

    public boolean hasWideKernel() {
        return id.wideMethod() != null;
    }

    public Kernel wideKernel() {
        if (wideKernel == null || widePrepared == null) {
            if (id.wideMethod() == null) {
                throw new AugerException("Function " + id.name() + " cannot take a decimal of more than 18 digits");
            }
            Overload wide = kernels.overload(id.wideMethod());
            wideKernel = kernels.compile(wide, constant);
            widePrepared = frame.call.prepare(wide.method());
        }
        frame.prepared = widePrepared;
        return wideKernel;
    }

    /**
     * The rows that the function is not to be called for, or null if there are none.
     *
     * @param mask a BOOLEAN column that rows must pass as well
     */
    public boolean @Nullable [] rowsToSkip(int count, @Nullable LongColumn mask) {
        boolean[] skip = null;
        for (int i = 0; i < constant.length; i++) {
            boolean[] nulls = frame.arguments[i].nulls();
            if (nulls == null
                    || (overload.acceptsNulls() && overload.parameterFor(i).showsNulls())) {
                continue;
            }
            if (constant[i]) {
                skip = writable(null, count);
                Arrays.fill(skip, 0, count, true);
            } else if (skip == null) {
                skip = nulls;
            } else {
                skip = writable(skip, count);
                for (int row = 0; row < count; row++) {
                    skip[row] |= nulls[row];
                }
            }
        }
        if (mask != null) {
            skip = writable(skip, count);
            long[] passes = mask.values();
            for (int row = 0; row < count; row++) {
                skip[row] |= passes[row] == 0 || mask.isNull(row);
            }
        }
        return skip;
    }

    private boolean[] writable(boolean @Nullable [] content, int count) {
        if (skipped.length < count) {
            skipped = new boolean[count];
        }
        if (content == null) {
            Arrays.fill(skipped, 0, count, false);
        } else {
            System.arraycopy(content, 0, skipped, 0, count);
        }
        return skipped;
    }

    /** What to throw for an exception that escaped from the function. */
    public AugerException failure(RuntimeException thrown) {
        if (!(thrown instanceof AugerException)) {
            return new AugerException("Function " + id.name() + " failed: " + thrown, thrown);
        }
        Set<Symbol> columns = new LinkedHashSet<>();
        frame.call.arguments().forEach(argument -> Expressions.collectSymbols(argument, columns));
        return new AugerException(
                thrown.getMessage() + (columns.isEmpty() ? "" : " (from " + Expressions.describe(columns) + ")"));
    }
}
