package io.auger.planner.distribute;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ScanNode;
import io.auger.plan.node.SharedNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.TopNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.WindowNode;
import io.auger.plan.node.WriteNode;
import io.auger.planner.optimize.Estimator;
import io.auger.planner.typing.Typing;
import io.auger.sdk.table.Split;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spreads a plan's scans, and moves rows only where a node needs some of them together. */
public final class Distribution {
    // Below this, it pays for each Drillbit to stop at the limit by itself.
    private static final long SMALL_LIMIT = 100_000;
    // How many input rows cost as much as a group that is sent to the foreman.
    private static final int ROWS_PER_GATHERED_GROUP = 10;

    private final ClusterSettings settings;
    private final Typing typing;
    private final Estimator estimator;
    private final Exchanges exchanges = new Exchanges();
    private final JoinDistribution joins;
    private final Map<Integer, Placed> sharedInputs = new HashMap<>();

    public Distribution(ClusterSettings settings, Typing typing, Estimator estimator) {
        this.settings = settings;
        this.typing = typing;
        this.estimator = estimator;
        this.joins = new JoinDistribution(settings, estimator, exchanges);
    }

    /** The plan with its result on the foreman, or null if it had better stay there altogether. */
    public @Nullable PlanNode apply(PlanNode plan) {
        return isWorthSpreading(plan) ? exchanges.gather(place(plan)).plan() : null;
    }

    private boolean isWorthSpreading(PlanNode plan) {
        List<ScanNode> scans = new ArrayList<>();
        plan.walk(node -> {
            if (node instanceof ScanNode scan && canSpread(scan)) {
                scans.add(scan);
            }
        });
        List<Split> splits =
                scans.stream().flatMap(scan -> scan.splits().stream()).toList();
        boolean gainsByIt = splits.size() > settings.threadsHere()
                || splits.stream().anyMatch(split -> !split.hosts().isEmpty());
        return settings.sliceTarget() <= 1
                ? !scans.isEmpty()
                : gainsByIt
                        && scans.stream().mapToDouble(estimator::rowsScanned).sum() >= settings.sliceTarget();
    }

    /** A scan that stops after its first few rows is left alone, so that they are the table's first. */
    private boolean canSpread(ScanNode scan) {
        return !scan.splits().isEmpty()
                && scan.request().limit() > SMALL_LIMIT
                && settings.isShared().test(scan.plugin());
    }

    private Placed place(PlanNode node) {
        if (node instanceof ScanNode scan && canSpread(scan)) {
            return Placed.anywhere(scan.spreadOut());
        }
        if (node instanceof JoinNode join) {
            return joins.place(join, place(join.left()), place(join.right()));
        }
        if (node instanceof SharedNode shared) {
            return placeShared(shared);
        }
        if (node instanceof UnaryNode unary) {
            return placeOver(unary, place(unary.input()));
        }
        List<Placed> inputs = Lists.map(node.inputs(), this::place);
        Iterator<Placed> next = inputs.iterator();
        return new Placed(
                node.mapInputs(old -> next.next().plan()), inputs.stream().anyMatch(Placed::isSpread), List.of());
    }

    private Placed placeOver(UnaryNode node, Placed input) {
        if (node instanceof AggregateNode aggregate && aggregate.step() != AggregateNode.Step.PARTIAL) {
            boolean isSmall = estimator.rows(aggregate) * ROWS_PER_GATHERED_GROUP < settings.sliceTarget();
            return exchanges
                    .group(input, aggregate.ordered() ? List.of() : aggregate.keys(), isSmall)
                    .under(node);
        }
        if (node instanceof WindowNode window) {
            return exchanges.group(input, window.partitionBy(), false).under(node);
        }
        if (node instanceof SortNode sort) {
            return sort.input() instanceof TopNode
                    ? exchanges.gather(input).under(node)
                    : exchanges.merge(input.under(node), sort.keys());
        }
        if (node instanceof LimitNode limit) {
            boolean stopsEarly = input.isSpread() && limit.end() <= SMALL_LIMIT;
            return exchanges
                    .gather(stopsEarly ? input.under(new LimitNode(limit.input(), 0, limit.end())) : input)
                    .under(node);
        }
        return node instanceof WriteNode write ? placeWrite(write, input) : input.under(node);
    }

    /** Every Drillbit reports the rows that it wrote, if only none. */
    private Placed placeWrite(WriteNode write, Placed input) {
        PlanNode written = (settings.isShared().test(write.plugin()) ? input : exchanges.gather(input))
                .under(write)
                .plan();
        Symbol count = write.outputs().get(0);
        Invocation sum = typing.functions().resolve("sum", List.of(count));
        AggregateNode.Measure total = new AggregateNode.Measure(typing.symbols().create(count.name(), sum.type()), sum);
        return Placed.onForeman(
                new AggregateNode(exchanges.gather(Placed.anywhere(written)).plan(), List.of(), List.of(total)));
    }

    private Placed placeShared(SharedNode shared) {
        Placed input = sharedInputs.get(shared.id());
        if (input == null) {
            input = place(shared.input());
            sharedInputs.put(shared.id(), input);
        }
        Map<Symbol, Symbol> renamed = Lists.zip(input.plan().outputs(), shared.outputs());
        return new Placed(
                input.under(shared).plan(),
                input.isSpread(),
                Lists.map(
                        Lists.filter(input.hashedBy(), renamed.keySet()::containsAll),
                        keys -> Lists.map(keys, key -> requireNonNull(renamed.get(key)))));
    }
}
