package io.auger.exec.expression;

import io.auger.exec.kernel.BoundFunction;
import io.auger.exec.kernel.Kernel;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Calls a scalar function through its kernel. */
final class FunctionEvaluator implements Evaluator {
    private final BoundFunction function;
    private final List<Evaluator> arguments;
    private final FlatColumn result;

    FunctionEvaluator(BoundFunction function, List<Evaluator> arguments, Type type) {
        this.function = function;
        this.arguments = arguments;
        this.result = FlatColumn.of(type);
    }

    @Override
    public Column evaluate(Batch batch) {
        for (int i = 0; i < arguments.size(); i++) {
            if (!function.isConstant(i)) {
                function.frame().arguments[i] = arguments.get(i).evaluate(batch).flat();
            }
        }
        boolean[] skip = function.rowsToSkip(batch.size(), null);
        try {
            try {
                run(function.kernel(), batch.size(), skip);
            } catch (ArithmeticException overflow) {
                if (!function.hasWideKernel()) {
                    throw overflow;
                }
                run(function.wideKernel(), batch.size(), skip);
            }
        } catch (RuntimeException e) {
            throw function.failure(e);
        }
        return result;
    }

    private void run(Kernel kernel, int count, boolean @Nullable [] skip) {
        result.clear();
        result.reserve(count);
        if (kernel.writesInPlace()) {
            result.extend(count);
            if (skip != null) {
                System.arraycopy(skip, 0, result.writableNulls(), 0, count);
            }
        }
        if (skip == null) {
            kernel.apply(function.frame(), 0, count, result);
        } else {
            kernel.applySkipping(function.frame(), 0, count, result, skip);
        }
        if (result.size() != count) {
            throw new IllegalStateException("it gave " + result.size() + " values for " + count + " rows");
        }
    }
}
