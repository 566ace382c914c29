package io.auger.exec;

import io.auger.exec.aggregate.FinalAggregation;
import io.auger.exec.aggregate.PartialAggregation;
import io.auger.exec.buffer.HashPartitionSink;
import io.auger.exec.buffer.OrderedBuffer;
import io.auger.exec.exchange.Exchange;
import io.auger.exec.expression.ExpressionCompiler;
import io.auger.exec.join.Join;
import io.auger.exec.kernel.Kernels;
import io.auger.exec.memory.MemoryAccount;
import io.auger.exec.memory.MemoryPool;
import io.auger.exec.memory.SpillFile;
import io.auger.exec.peer.PostOffice;
import io.auger.exec.pipeline.Flow;
import io.auger.exec.pipeline.OperatorStatistics;
import io.auger.exec.pipeline.Sink;
import io.auger.exec.pipeline.Source;
import io.auger.exec.pipeline.Stage;
import io.auger.exec.pipeline.Step;
import io.auger.exec.scan.ConstantRows;
import io.auger.exec.scan.GrantedSplits;
import io.auger.exec.scan.RuntimeFilter;
import io.auger.exec.scan.Scan;
import io.auger.exec.scan.ScanProgress;
import io.auger.exec.scan.SplitSupply;
import io.auger.exec.scan.Write;
import io.auger.exec.sort.Cutoff;
import io.auger.exec.sort.Sort;
import io.auger.exec.sort.TopRows;
import io.auger.exec.step.RowSteps;
import io.auger.exec.step.Unnest;
import io.auger.exec.window.Window;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.ExchangeNode;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ScanNode;
import io.auger.plan.node.SharedNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.TopNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.plan.node.WindowNode;
import io.auger.plan.node.WriteNode;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Cuts a plan into pipelines at the nodes that need all of their input, and lists them in the order that they must run. */
final class PipelineBuilder {
    private static final int ANY_NUMBER = Integer.MAX_VALUE;

    private final Kernels kernels;
    private final MemoryPool pool;
    private final SpillFile spillFile;
    private final Executor.Settings settings;
    private final int batchRows;
    private final long startNanos = System.nanoTime();
    private final List<Stage> stages = new ArrayList<>();
    private final PostOffice post;
    private final List<ScanProgress> scans = new ArrayList<>();
    private final List<OperatorStatistics> operators = new ArrayList<>();
    private final IdentityHashMap<PlanNode, Integer> positions = new IdentityHashMap<>();
    private final Map<Integer, RuntimeFilter> runtimeFilters = new ConcurrentHashMap<>();
    private final Map<Integer, OrderedBuffer> shared = new HashMap<>();

    PipelineBuilder(Kernels kernels, MemoryPool pool, Executor.Settings settings, PostOffice post) {
        this.post = post;
        this.kernels = kernels;
        this.pool = pool;
        this.spillFile = pool.newSpillFile(settings.spillsAlways());
        this.settings = settings;
        this.batchRows = settings.batchRows();
    }

    /** Adds the stages that put a node's rows, in order, into a new buffer. */
    OrderedBuffer buffer(PlanNode node, long capacityBytes) {
        LimitNode limit = node instanceof LimitNode given ? given : new LimitNode(node, 0, LimitNode.ALL);
        OrderedBuffer buffer =
                new OrderedBuffer(limit.outputs(), limit.offset(), limit.end(), capacityBytes, statisticsOf(limit));
        drain(limit.input(), buffer, limit, ANY_NUMBER);
        return buffer;
    }

    /** Hands over the stages, so that what they hold can be collected as they end. */
    List<Stage> takeStages() {
        List<Stage> taken = List.copyOf(stages);
        stages.clear();
        shared.clear();
        return taken;
    }

    List<ScanProgress> scans() {
        return scans;
    }

    /** In the same order on every Drillbit. */
    List<OperatorStatistics> operators() {
        return operators;
    }

    OperatorStatistics statisticsOf(PlanNode node) {
        return operators.get(positions.computeIfAbsent(node, key -> {
            String kind = Field.fold(key.getClass().getSimpleName().replace("Node", ""));
            operators.add(new OperatorStatistics(
                    new MemoryAccount(pool, spillFile, "the " + kind + " operator"), startNanos));
            return operators.size() - 1;
        }));
    }

    /** A node's position among the operators; -1 if it never runs. */
    int positionOf(PlanNode node) {
        return positions.getOrDefault(node, -1);
    }

    void releaseMemory() {
        operators.forEach(operator -> operator.memory().close());
        runtimeFilters.clear();
        kernels.cleanUp();
        spillFile.close();
    }

    private void drain(PlanNode input, Sink sink, PlanNode owner, int maxThreads) {
        for (Flow flow : flowsOf(input)) {
            stages.add(flow.into(sink, statisticsOf(owner), maxThreads));
        }
    }

    /** The pipelines that together give a node's rows. They must run in this order. */
    private List<Flow> flowsOf(PlanNode node) {
        OperatorStatistics measured = statisticsOf(node);
        if (node instanceof FilterNode filter) {
            return through(filter, compiler -> RowSteps.filter(filter.condition(), compiler));
        }
        if (node instanceof ProjectNode project) {
            return through(project, compiler -> RowSteps.project(project.values(), compiler));
        }
        if (node instanceof ExpandNode expand) {
            return through(expand, compiler -> RowSteps.expand(expand.variants(), compiler));
        }
        if (node instanceof UnnestNode unnest) {
            return through(unnest, compiler -> new Unnest(unnest, batchRows));
        }
        if (node instanceof TopNode top) {
            Cutoff cutoff = new Cutoff(top.keys().get(0));
            runtimeFilters.put(top.runtimeFilter(), cutoff);
            return through(top, compiler -> new TopRows(top, cutoff, measured.memory(), batchRows));
        }
        if (node instanceof AggregateNode aggregate && aggregate.step() == AggregateNode.Step.PARTIAL) {
            return through(
                    aggregate, compiler -> new PartialAggregation(aggregate, kernels, measured.memory(), batchRows));
        }
        if (node instanceof JoinNode join) {
            return flowsOfJoin(join, measured);
        }
        if (node instanceof UnionNode union) {
            return flowsOfUnion(union, measured);
        }
        if (node instanceof ExchangeNode exchange) {
            return List.of(flowOfExchange(exchange, measured));
        }
        Source source = sourceOf(node, measured);
        if (!post.peers().isForeman() && makesRowsFromNone(node)) {
            source = Source.EMPTY;
        }
        // A limit has counted its rows as they went into its buffer.
        return List.of(Flow.from(
                source, node instanceof LimitNode ? new OperatorStatistics(measured.memory(), startNanos) : measured));
    }

    private static boolean makesRowsFromNone(PlanNode node) {
        return node instanceof ValuesNode
                || (node instanceof AggregateNode aggregate && aggregate.keys().isEmpty());
    }

    /** Only the pipelines that end in the exchange run beside its reader. All that they need has run before. */
    private Flow flowOfExchange(ExchangeNode node, OperatorStatistics measured) {
        Exchange exchange = new Exchange(node, post, measured, batchRows);
        List<Stage> senders =
                Lists.map(flowsOf(node.input()), flow -> flow.into(exchange.sink(), measured, ANY_NUMBER));
        senders.add(exchange.endStage());
        return Flow.from(exchange.source(), measured).fedBy(senders);
    }

    private List<Flow> through(UnaryNode node, Function<ExpressionCompiler, Step> step) {
        List<Symbol> layout = node.input().outputs();
        return Lists.map(
                flowsOf(node.input()),
                flow -> flow.then(() -> step.apply(new ExpressionCompiler(kernels, layout)), statisticsOf(node)));
    }

    private List<Flow> flowsOfJoin(JoinNode node, OperatorStatistics measured) {
        // The right side goes first, so that its run-time filters are there for every scan on the left.
        Join join = new Join(node, runtimeFilters, kernels, measured, batchRows);
        drain(node.right(), join.sink(), node, ANY_NUMBER);
        stages.addAll(join.buildStages());
        List<Flow> flows = Lists.map(flowsOf(node.left()), flow -> flow.then(join::newStep, measured));
        flows.add(Flow.from(join.remainder(), measured));
        flows.add(Flow.from(Source.doing(join::release), measured));
        return flows;
    }

    private List<Flow> flowsOfUnion(UnionNode union, OperatorStatistics measured) {
        List<Flow> flows = new ArrayList<>();
        for (int i = 0; i < union.inputs().size(); i++) {
            List<Symbol> layout = union.inputs().get(i).outputs();
            List<Symbol> columns = union.columns().get(i);
            for (Flow flow : flowsOf(union.inputs().get(i))) {
                flows.add(
                        flow.then(() -> RowSteps.project(columns, new ExpressionCompiler(kernels, layout)), measured));
            }
        }
        return flows;
    }

    private Source sourceOf(PlanNode node, OperatorStatistics measured) {
        if (node instanceof ScanNode scanned) {
            return scan(scanned, measured);
        }
        if (node instanceof ValuesNode values) {
            return new ConstantRows(values, batchRows);
        }
        if (node instanceof AggregateNode aggregate) {
            return new FinalAggregation(
                    aggregate,
                    partition(aggregate, aggregate.keys(), aggregate.ordered() ? 1 : ANY_NUMBER),
                    kernels,
                    measured.memory(),
                    batchRows);
        }
        if (node instanceof WindowNode window) {
            return new Window(
                    window, partition(window, window.partitionBy(), ANY_NUMBER), kernels, measured.memory(), batchRows);
        }
        if (node instanceof SortNode sorted) {
            Sort sort = new Sort(sorted, measured.memory(), batchRows);
            drain(sorted.input(), sort.sink(), sorted, ANY_NUMBER);
            stages.add(sort.dealingStage(measured));
            return sort;
        }
        if (node instanceof WriteNode written) {
            Write write = new Write(written, settings.plugins(), post.peers(), measured.memory());
            drain(written.input(), write, written, written.ordered() ? 1 : ANY_NUMBER);
            return write;
        }
        if (node instanceof SharedNode common) {
            OrderedBuffer rows = shared.get(common.id());
            if (rows == null) {
                rows = buffer(common.input(), Long.MAX_VALUE);
                shared.put(common.id(), rows);
            }
            return rows.asSource();
        }
        return buffer((LimitNode) node, Long.MAX_VALUE).asSource();
    }

    private Source scan(ScanNode node, OperatorStatistics measured) {
        ScanProgress progress = new ScanProgress(node);
        scans.add(progress);
        SplitSupply supply = SplitSupply.ofAll(progress);
        if (node.spread()) {
            GrantedSplits granted = new GrantedSplits(node, progress, post);
            stages.add(0, Stage.doing(granted::begin));
            supply = granted;
        }
        return new Scan(node, settings.plugins(), progress, supply, kernels, runtimeFilters, measured);
    }

    private HashPartitionSink partition(UnaryNode node, List<Symbol> keys, int maxThreads) {
        HashPartitionSink sink = new HashPartitionSink(
                node.input().outputs(), keys, statisticsOf(node).memory());
        drain(node.input(), sink, node, maxThreads);
        return sink;
    }
}
