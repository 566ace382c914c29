package io.auger.planner.optimize;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Invocation;
import io.auger.plan.expression.Literal;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.AggregateNode;
import io.auger.plan.node.ExpandNode;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.LimitNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.plan.node.ScanNode;
import io.auger.plan.node.SharedNode;
import io.auger.plan.node.UnaryNode;
import io.auger.plan.node.UnionNode;
import io.auger.plan.node.UnnestNode;
import io.auger.plan.node.ValuesNode;
import io.auger.planner.catalog.TableAccess;
import io.auger.sdk.table.ColumnStatistics;
import io.auger.sdk.table.ScanRequest;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableColumn;
import io.auger.sdk.type.Kind;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Guesses how many rows a node gives, from what tables know without being analyzed. */
public final class Estimator {
    private static final double UNKNOWN_EQUALITY = 0.05;
    private static final double UNKNOWN_CONDITION = 0.25;

    private record Origin(Table table, TableColumn column) {}

    private final IdentityHashMap<PlanNode, Double> rows = new IdentityHashMap<>();
    private final IdentityHashMap<ScanRequest, TableAccess> accesses = new IdentityHashMap<>();
    private final Map<Symbol, Origin> origins = new HashMap<>();
    private final Map<Symbol, ColumnStatistics> statistics = new HashMap<>();

    /** Tells which access a scan with this request was made from. */
    public void remember(ScanRequest request, TableAccess access) {
        accesses.put(request, access);
    }

    /** The rows that a scan has to look at. */
    public double rowsScanned(ScanNode scan) {
        return tableOf(scan).rowCount();
    }

    public Table tableOf(ScanNode scan) {
        return accessOf(scan).reference().table();
    }

    private TableAccess accessOf(ScanNode scan) {
        return requireNonNull(accesses.get(scan.request()));
    }

    public double rows(PlanNode node) {
        Double known = rows.get(node);
        if (known == null) {
            node.inputs().forEach(this::rows);
            known = Math.max(1, estimate(node));
            rows.put(node, known);
        }
        return known;
    }

    /** The rows of the table that a column comes from, before any filter. */
    double tableRows(Expression column, PlanNode node) {
        Origin origin = origins.get(column);
        return origin == null ? rows(node) : origin.table.rowCount();
    }

    /** The distinct values of a column in its whole table. */
    double domain(Expression column, PlanNode node) {
        return Math.max(1, knownDistinct(column, tableRows(column, node)));
    }

    double distinct(Expression column, PlanNode node) {
        return Math.min(rows(node), domain(column, node));
    }

    private double knownDistinct(Expression column, double otherwise) {
        ColumnStatistics known = statisticsOf(column);
        double distinct = column.type().is(Kind.BOOLEAN) ? 2 : known.distinctCount();
        if (column.type().kind().isInteger() || column.type().is(Kind.DATE)) {
            double range = Math.min(
                    known.max() - known.min() + 1,
                    origins.containsKey(column) ? origins.get(column).table.rowCount() : Double.NaN);
            distinct = Double.isNaN(range) ? distinct : Double.isNaN(distinct) ? range : Math.min(range, distinct);
        }
        return Double.isNaN(distinct) ? otherwise : distinct;
    }

    private ColumnStatistics statisticsOf(Expression column) {
        Origin origin = origins.get(column);
        return origin == null
                ? ColumnStatistics.UNKNOWN
                : statistics.computeIfAbsent((Symbol) column, key -> origin.table.statistics(origin.column));
    }

    private void inherit(List<Symbol> outputs, List<? extends Expression> values) {
        for (int i = 0; i < outputs.size(); i++) {
            Origin origin = origins.get(
                    values.get(i).is(Operator.RETYPE) ? values.get(i).operand(0) : values.get(i));
            if (origin != null) {
                origins.put(outputs.get(i), origin);
            }
        }
    }

    private double estimate(PlanNode node) {
        if (node instanceof TableAccess access) {
            Table table = access.reference().table();
            Lists.zip(access.outputs(), access.columns())
                    .forEach((symbol, column) -> origins.put(symbol, new Origin(table, column)));
            // Conditions on partition columns have had their effect already.
            return table.rowCount()
                    * selectivity(Expressions.and(Lists.filter(
                            Expressions.conjuncts(access.filter()),
                            condition -> !Expressions.usesOnly(condition, access.partitionOutputs()))));
        }
        if (node instanceof ScanNode scan) {
            return rows(accessOf(scan));
        }
        if (node instanceof ValuesNode values) {
            return values.rows().size();
        }
        if (node instanceof JoinNode join) {
            return estimateJoin(join);
        }
        if (node instanceof UnionNode union) {
            inherit(union.outputs(), union.columns().get(0));
            return union.inputs().stream().mapToDouble(this::rows).sum();
        }
        PlanNode input = ((UnaryNode) node).input();
        if (node instanceof ProjectNode project) {
            inherit(project.outputs(), project.values());
        } else if (node instanceof SharedNode shared) {
            inherit(shared.outputs(), input.outputs());
        } else if (node instanceof FilterNode filter) {
            return rows(input) * selectivity(filter.condition());
        } else if (node instanceof AggregateNode aggregate) {
            return Math.min(
                    rows(input),
                    aggregate.keys().stream()
                            .mapToDouble(key -> distinct(key, input))
                            .reduce(1, (a, b) -> a * b));
        } else if (node instanceof LimitNode limit) {
            return Math.min(rows(input), (double) limit.count());
        }
        return rows(input)
                * (node instanceof ExpandNode expand ? expand.variants().size() : node instanceof UnnestNode ? 4 : 1);
    }

    private double estimateJoin(JoinNode join) {
        double left = rows(join.left());
        double right = rows(join.right());
        double leftValues = 1;
        double rightValues = 1;
        for (JoinNode.Key key : join.keys()) {
            leftValues = Math.min(left, leftValues * distinct(key.left(), join.left()));
            rightValues = Math.min(right, rightValues * distinct(key.right(), join.right()));
        }
        double pairs = left * right / Math.max(leftValues, rightValues) * selectivity(join.condition());
        return switch (join.kind()) {
            case INNER -> pairs;
            case LEFT -> Math.max(pairs, left);
            case RIGHT -> Math.max(pairs, right);
            case FULL -> Math.max(pairs, left + right);
            case SEMI -> left * Math.min(1, rightValues / leftValues);
            case RIGHT_SEMI -> right * Math.min(1, leftValues / rightValues);
            case ANTI -> left / 2;
            case RIGHT_ANTI -> right / 2;
            case MARK, NULL_AWARE_MARK -> left;
        };
    }

    /** Overrides the estimate for a node, when the caller knows better. */
    void assume(PlanNode node, double rowCount) {
        rows.put(node, Math.max(1, rowCount));
    }

    double selectivity(Expression condition) {
        if (condition.is(Operator.OR)) {
            return 1
                    - condition.operands().stream()
                            .mapToDouble(term -> 1 - selectivity(term))
                            .reduce(1, (a, b) -> a * b);
        }
        // Bounds on one column narrow one range; all else is taken to be independent.
        Map<Expression, double[]> ranges = new HashMap<>();
        double selectivity = 1;
        for (Expression term : Expressions.conjuncts(condition)) {
            double position = positionOfBound(term);
            if (Double.isNaN(position)) {
                selectivity *= term.is(Operator.OR) ? selectivity(term) : selectivityOfTest(term);
            } else {
                double[] range = ranges.computeIfAbsent(term.operand(0), column -> new double[] {0, 1});
                boolean isUpper = term.is(Operator.LESS) || term.is(Operator.LESS_OR_EQUAL);
                range[isUpper ? 1 : 0] = isUpper ? Math.min(range[1], position) : Math.max(range[0], position);
            }
        }
        for (Map.Entry<Expression, double[]> range : ranges.entrySet()) {
            selectivity *= Math.min(
                    1,
                    Math.max(0, range.getValue()[1] - range.getValue()[0]) + 1 / knownDistinct(range.getKey(), 1000));
        }
        return selectivity;
    }

    /** Where in its column's range the constant of an inequality lies, from 0 to 1; NaN if that is unknown. */
    private double positionOfBound(Expression test) {
        if (test instanceof Operation comparison
                && comparison.operator() != comparison.operator().mirrored()
                && test.operand(1) instanceof Literal literal
                && literal.value() instanceof Number bound) {
            ColumnStatistics column = statisticsOf(test.operand(0));
            return Math.max(0, Math.min(1, (bound.doubleValue() - column.min()) / (column.max() - column.min())));
        }
        return Double.NaN;
    }

    private double selectivityOfTest(Expression test) {
        if (!(test instanceof Operation operation)) {
            return test instanceof Invocation ? 2 * UNKNOWN_EQUALITY : 0.5;
        }
        double nulls = statisticsOf(test.operand(0)).nullFraction();
        double oneValue = 1 / Math.max(1, knownDistinct(test.operand(0), 1 / UNKNOWN_EQUALITY));
        return switch (operation.operator()) {
            case EQUAL, NOT_DISTINCT -> oneValue;
            case NOT_EQUAL -> Math.max(0.5, 1 - oneValue);
            case IN -> Math.min(1, oneValue * (test.operands().size() - 1));
            case NOT -> Math.max(UNKNOWN_EQUALITY, 1 - selectivity(test.operand(0)));
            case IS_NULL -> Double.isNaN(nulls) ? UNKNOWN_EQUALITY : nulls;
            default -> UNKNOWN_CONDITION;
        };
    }
}
