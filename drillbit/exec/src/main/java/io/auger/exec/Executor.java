package io.auger.exec;

import io.auger.exec.expression.Evaluator;
import io.auger.exec.expression.ExpressionCompiler;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.MemoryPool;
import io.auger.exec.peer.Peers;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.Workers;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.Slicer;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.ExpressionRunner;
import io.auger.plan.expression.Symbol;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.node.PlanNode;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.FlatColumn;
import io.auger.sdk.table.StoragePlugin;
import java.util.List;
import java.util.function.Function;

/** A server's means of running plans: its threads, its memory pool and its compiled kernels. */
public final class Executor implements ExpressionRunner, AutoCloseable {
    private final Workers workers;
    private final MemoryPool memory;
    private final Kernels kernels;

    public Executor(FunctionRegistry functions, int threads, MemoryPool memory) {
        this.workers = new Workers(threads);
        this.memory = memory;
        this.kernels = new Kernels(functions);
    }

    /**
     * How to run one plan.
     *
     * @param plugins the storage plugins, by name
     * @param maxThreads 0 for all
     * @param batchRows the most rows in a batch, which the plan's scans must request too
     * @param spillsAlways whether to act as if there were next to no memory
     */
    public record Settings(
            Function<String, StoragePlugin> plugins, int maxThreads, int batchRows, boolean spillsAlways) {
        /** How many of so many threads the plan may use. */
        public int threadsOf(int available) {
            return maxThreads == 0 ? available : Math.min(available, maxThreads);
        }
    }

    /** Sets up this Drillbit's part in a run, to be started by the caller. */
    public Execution prepare(PlanNode plan, Settings settings, Peers peers) {
        PostOffice post = new PostOffice(peers);
        return new Execution(
                new PipelineBuilder(kernels.forOneRun(), memory, settings, post),
                plan,
                post,
                workers,
                settings.threadsOf(workers.count()));
    }

    @Override
    public FlatColumn run(Expression expression, List<Symbol> columns, Batch rows) {
        Kernels own = kernels.forOneRun();
        try {
            return evaluate(
                    new ExpressionCompiler(own, columns).value(expression), rows, FlatColumn.of(expression.type()));
        } finally {
            own.cleanUp();
        }
    }

    private static FlatColumn evaluate(Evaluator evaluator, Batch rows, FlatColumn results) {
        Slicer slicer = new Slicer(Math.min(Rows.MAX, rows.size()));
        slicer.start(rows);
        for (Batch batch = slicer.next(); batch != null; batch = slicer.next()) {
            results.append(evaluator.evaluate(batch), 0, batch.size());
        }
        return results;
    }

    public MemoryPool memory() {
        return memory;
    }

    @Override
    public void close() {
        workers.close();
    }
}
