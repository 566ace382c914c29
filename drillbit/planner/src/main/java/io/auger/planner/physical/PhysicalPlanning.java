package io.auger.planner.physical;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Symbol;
import io.auger.plan.function.Overload;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ScanNode;
import io.auger.plan.node.SharedNode;
import io.auger.plan.node.SortNode;
import io.auger.plan.node.TopNode;
import io.auger.plan.node.UnionNode;
import io.auger.planner.catalog.PlannerSettings;
import io.auger.planner.catalog.TableAccess;
import io.auger.planner.catalog.TableReference;
import io.auger.planner.optimize.Estimator;
import io.auger.planner.optimize.FilterPushdown;
import io.auger.planner.typing.Typing;
import io.auger.sdk.table.RowFilter;
import io.auger.sdk.table.ScanPlan;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Chooses how each remaining node runs. */
public final class PhysicalPlanning {
    private static final int MAX_TOP_ROWS = 1 << 18;

    private final Typing typing;
    private final PlannerSettings settings;
    private final Estimator estimator;
    private final Map<Integer, PlanNode> sharedInputs = new HashMap<>();

    public PhysicalPlanning(Typing typing, PlannerSettings settings, Estimator estimator) {
        this.estimator = estimator;
        this.typing = typing;
        this.settings = settings;
    }

    public PlanNode apply(PlanNode plan) {
        return plan(plan, LimitNode.ALL);
    }

    /** @param wanted how many of the node's first rows can matter */
    private PlanNode plan(PlanNode node, long wanted) {
        if (node instanceof TableAccess access) {
            return scan(access, wanted);
        }
        if (node instanceof LimitNode limit) {
            return limit.mapInputs(input -> plan(input, limit.end()));
        }
        if (node instanceof SortNode sort && wanted > 0 && wanted <= MAX_TOP_ROWS) {
            return new SortNode(new TopNode(apply(sort.input()), sort.keys(), (int) wanted, -1), sort.keys());
        }
        if (node instanceof AggregateNode aggregate) {
            return aggregate(aggregate);
        }
        if (node instanceof SharedNode shared) {
            if (!sharedInputs.containsKey(shared.id())) {
                sharedInputs.put(shared.id(), apply(shared.input()));
            }
            return shared.mapInputs(old -> requireNonNull(sharedInputs.get(shared.id())));
        }
        return node.mapInputs(input ->
                plan(input, node instanceof ProjectNode || node instanceof UnionNode ? wanted : LimitNode.ALL));
    }

    private PlanNode aggregate(AggregateNode aggregate) {
        PlanNode input = apply(aggregate.input());
        List<Overload> functions =
                Lists.map(aggregate.measures(), measure -> typing.functions().overloadOf(measure.call()));
        // Users sort a subquery to get its values collected in that order.
        boolean isOrdered = aggregate.ordered()
                || (SortNode.isSorted(input) && functions.stream().anyMatch(function -> function.slots() == 0));
        if (isOrdered || !functions.stream().allMatch(Overload::canMerge)) {
            return new AggregateNode(
                    input, aggregate.keys(), aggregate.measures(), AggregateNode.Step.SINGLE, isOrdered);
        }
        List<AggregateNode.Measure> partial = new ArrayList<>();
        List<AggregateNode.Measure> merging = new ArrayList<>();
        for (AggregateNode.Measure measure : aggregate.measures()) {
            int slots = functions.get(partial.size()).slots();
            Symbol state = typing.symbols()
                    .create(
                            measure.output().name(),
                            slots == 0
                                    ? Type.VARBINARY
                                    : Type.struct(Collections.nCopies(slots, new Field("slot", Type.BIGINT))));
            partial.add(new AggregateNode.Measure(state, measure.call(), measure.mask(), null));
            merging.add(new AggregateNode.Measure(measure.output(), measure.call(), null, state));
        }
        return new AggregateNode(
                new AggregateNode(input, aggregate.keys(), partial, AggregateNode.Step.PARTIAL, false),
                aggregate.keys(),
                merging,
                AggregateNode.Step.FINAL,
                false);
    }

    private ScanNode scan(TableAccess access, long wanted) {
        TableReference reference = access.reference();
        List<Field> columns = Lists.map(
                Lists.zip(access.outputs(), access.columns()).entrySet(),
                column -> new Field(column.getValue().name(), column.getKey().type()));
        List<Expression> conditions = Expressions.conjuncts(access.filter());
        List<Expression> offered = new ArrayList<>();
        List<RowFilter> filters = new ArrayList<>();
        RowFilters translation = new RowFilters(access.outputs(), reference.table()::understands);
        for (Expression condition : conditions) {
            RowFilter filter = settings.pushesDown() ? translation.of(condition) : null;
            if (filter != null) {
                offered.add(condition);
                filters.add(filter);
            }
        }
        long limit = conditions.isEmpty() && settings.pushesDown() ? wanted : LimitNode.ALL;
        ScanRequest request = new ScanRequest(
                columns, filters, limit, reference.watchedNames(), reference.isStarred(), settings.batchRows());
        ScanPlan answer = reference.scan(request);
        estimator.remember(request, access);
        answer.exactFilters().stream()
                .map(offered::get)
                .filter(RowFilters::isExact)
                .forEach(conditions::remove);
        // Calls cost the most, and can fail, so they start out last.
        conditions.sort(Comparator.comparing(FilterPushdown::canFail));
        return new ScanNode(
                reference.name(),
                reference.plugin(),
                access.outputs(),
                request,
                answer.splits(),
                Expressions.and(conditions),
                List.of(),
                !reference.table().isProven(),
                false);
    }
}
