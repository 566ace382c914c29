package io.auger.planner;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.ExpressionRunner;
import io.auger.plan.expression.Symbol;
import io.auger.plan.function.FunctionRegistry;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ScanNode;
import io.auger.planner.bind.Environment;
import io.auger.planner.bind.NamedColumn;
import io.auger.planner.bind.QueryBinder;
import io.auger.planner.bind.Relation;
import io.auger.planner.catalog.Catalog;
import io.auger.planner.catalog.PlannerSettings;
import io.auger.planner.catalog.QueryTables;
import io.auger.planner.catalog.TableReference;
import io.auger.planner.distribute.ClusterSettings;
import io.auger.planner.distribute.Distribution;
import io.auger.planner.optimize.ColumnPruning;
import io.auger.planner.optimize.Estimator;
import io.auger.planner.optimize.FieldPruning;
import io.auger.planner.optimize.FilterPushdown;
import io.auger.planner.optimize.JoinPlanning;
import io.auger.planner.optimize.PartitionPruning;
import io.auger.planner.optimize.SubplanSharing;
import io.auger.planner.parse.ParsedQuery;
import io.auger.planner.physical.PhysicalPlanning;
import io.auger.planner.physical.RuntimeFilters;
import io.auger.planner.typing.InsertTypes;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plans one query, and plans it again when more is known about its tables. */
public final class QueryPlanner {
    public static final String STAR = "**";

    private final ParsedQuery query;
    private final Catalog catalog;
    private final PlannerSettings settings;
    private final FunctionRegistry functions;
    private final ExpressionRunner runner;
    private final QueryTables tables;
    private final ZonedDateTime now = ZonedDateTime.now(ZoneId.systemDefault());
    private List<Field> targetColumns = List.of();
    private @Nullable Function<ClusterSettings, Distribution> distribution;
    private List<NamedColumn> boundColumns = List.of();
    private boolean isCautious;
    private boolean hasProven;

    /** A plan whose outputs are the result's columns, in order and by name. */
    public record Plan(PlanNode root) {
        public List<Field> columns() {
            return Symbol.fieldsOf(root.outputs());
        }
    }

    public QueryPlanner(
            ParsedQuery query,
            Catalog catalog,
            PlannerSettings settings,
            FunctionRegistry functions,
            ExpressionRunner runner) {
        this.query = query;
        this.catalog = catalog;
        this.settings = settings;
        this.functions = functions;
        this.runner = runner;
        this.tables = new QueryTables(catalog);
    }

    /** Makes plans convert their columns, by position, to these names and types, as INSERT needs. */
    public void convertTo(List<Field> columns) {
        targetColumns = columns;
    }

    /** Whether the last plan rests on types that were guessed from a sample. */
    public boolean hasGuesses() {
        return !hasProven && tables.hasGuesses();
    }

    /** Reads what it takes to replace all guesses, so that the next plan has none. */
    public void prove() {
        tables.prove();
        hasProven = true;
    }

    /** Whether the plan may test a condition that can fail on rows that a join would have removed. */
    public boolean couldBeMoreCautious(Plan plan) {
        return !isCautious && testsEarly(plan.root, false);
    }

    private static boolean testsEarly(PlanNode node, boolean isBelowJoin) {
        boolean tests = node instanceof ScanNode || node instanceof FilterNode || node instanceof JoinNode;
        return (isBelowJoin && tests && node.expressions().stream().anyMatch(FilterPushdown::canFail))
                || node.inputs().stream().anyMatch(input -> testsEarly(input, isBelowJoin || node instanceof JoinNode));
    }

    /** Makes later plans leave such conditions above the joins. */
    public void becomeCautious() {
        isCautious = true;
    }

    /** The result's columns as far as the tables' samples show them. Nothing is pruned, and no scan is planned. */
    public List<Field> columns() {
        return new Plan(bind(Typing.create(functions, runner))).columns();
    }

    /** The full names of the views that the planned query uses, at any depth. */
    public List<String> views() {
        return tables.viewNames();
    }

    /**
     * The planned query's columns as a view records them: those that a star takes from one table, and which change with
     * it, stand as one column named {@code **}, {@code **0} and so on.
     */
    public List<Field> withStars(Plan plan) {
        if (tables.hasDerivedColumns()) {
            return List.of(new Field(STAR, Type.NULL));
        }
        List<Field> columns = new ArrayList<>();
        Set<TableReference> starred = new HashSet<>();
        Iterator<Field> results = plan.columns().iterator();
        for (NamedColumn column : boundColumns) {
            Field result = column.hidden() ? null : results.next();
            if (column.origin() == null && result != null) {
                columns.add(result);
            } else if (column.origin() != null && starred.add(column.origin())) {
                columns.add(new Field(starred.size() == 1 ? STAR : STAR + (starred.size() - 2), Type.NULL));
            }
        }
        return columns;
    }

    public Plan plan() {
        try {
            return planWithWhatIsKnown();
        } catch (AugerException underGuess) {
            // A name or a type that does not fit the sample may fit the whole.
            if (!hasGuesses()) {
                throw underGuess;
            }
            prove();
            return planWithWhatIsKnown();
        } catch (StackOverflowError e) {
            throw new AugerException("The query is nested too deeply");
        }
    }

    /** Spreads the last plan, or one on top of it, over several Drillbits. Returns null if that would not pay. */
    public @Nullable PlanNode distribute(PlanNode plan, ClusterSettings cluster) {
        return requireNonNull(distribution).apply(cluster).apply(plan);
    }

    private Plan planWithWhatIsKnown() {
        Typing typing = Typing.create(functions, runner);
        tables.forgetRestrictions();
        PlanNode plan = bind(typing);
        while (PartitionPruning.apply(plan, runner)) {
            plan = bind(typing);
        }
        if (FieldPruning.apply(plan)) {
            plan = bindWithFewerFields(typing, plan);
        }
        plan = PartitionPruning.answerFromListing(plan);
        plan = ColumnPruning.apply(new JoinPlanning(typing).apply(plan), plan.outputs());
        plan = SubplanSharing.apply(plan);
        Estimator estimator = new Estimator();
        plan = new PhysicalPlanning(typing, settings, estimator).apply(plan);
        distribution = cluster -> new Distribution(cluster, typing, estimator);
        return new Plan(settings.pushesDown() ? new RuntimeFilters(estimator::tableOf).apply(plan) : plan);
    }

    private PlanNode bindWithFewerFields(Typing typing, PlanNode withAllFields) {
        try {
            return bind(typing);
        } catch (AugerException e) {
            // Only an expression that the plan does not use can need a field that it does not use.
            return withAllFields;
        }
    }

    private PlanNode bind(Typing typing) {
        tables.rewind();
        Relation relation =
                QueryBinder.bind(query, new Environment(catalog, tables, typing, settings, now, query.parameters()));
        boundColumns = relation.columns();
        PlanNode plan = withResultColumns(relation, typing);
        return ColumnPruning.apply(new FilterPushdown(typing, isCautious).apply(plan), plan.outputs());
    }

    private PlanNode withResultColumns(Relation relation, Typing typing) {
        List<NamedColumn> columns = relation.visible();
        if (!targetColumns.isEmpty() && targetColumns.size() != columns.size()) {
            throw new AugerException(
                    "The query gives " + columns.size() + " columns, but " + targetColumns.size() + " are needed");
        }
        Set<String> taken = new HashSet<>();
        Map<Symbol, Expression> results = new LinkedHashMap<>();
        for (NamedColumn column : columns) {
            Field target = targetColumns.isEmpty() ? null : targetColumns.get(results.size());
            String name = target == null ? column.name() : target.name();
            // A table's names may differ in letter case alone, and must stay as they are.
            for (int number = 0; target == null && !taken.add(Field.fold(name)); number++) {
                name = column.name() + number;
            }
            Type own = column.symbol().type();
            Type type = target == null ? own : InsertTypes.of(name, target.type(), own);
            results.put(
                    typing.symbols().create(name, type), typing.conversions().cast(column.symbol(), type));
        }
        PlanNode plan = withProjectionBelowLimit(relation.plan(), results);
        return settings.maxRows() > 0 ? new LimitNode(plan, 0, settings.maxRows()) : plan;
    }

    /** A limit at the very top lets rows stream to the client, rather than be buffered first. */
    private static PlanNode withProjectionBelowLimit(PlanNode plan, Map<Symbol, Expression> results) {
        PlanNode top = plan instanceof ProjectNode project && project.values().equals(project.outputs())
                ? project.input()
                : plan;
        if (top instanceof LimitNode limit && results.values().stream().allMatch(Symbol.class::isInstance)) {
            return limit.mapInputs(input -> ProjectNode.of(input, results));
        }
        return ProjectNode.of(plan, results);
    }
}
