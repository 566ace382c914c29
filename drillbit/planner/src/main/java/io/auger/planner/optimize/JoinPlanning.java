package io.auger.planner.optimize;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.JoinKind;
import io.auger.plan.node.JoinNode;
import io.auger.plan.node.PlanNode;
import io.auger.plan.node.ProjectNode;
import io.auger.planner.typing.Projection;
import io.auger.planner.typing.Typing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Orders inner joins, finds each join's keys, and puts its smaller input on the right, where the table is built. */
public final class JoinPlanning {
    private final Typing typing;
    private final Estimator estimator = new Estimator();

    public JoinPlanning(Typing typing) {
        this.typing = typing;
    }

    public PlanNode apply(PlanNode node) {
        if (!(node instanceof JoinNode join)) {
            return node.mapInputs(this::apply);
        }
        if (join.kind() != JoinKind.INNER || !Expressions.isDeterministic(join.condition())) {
            return oriented((JoinNode) join.mapInputs(this::apply));
        }
        List<PlanNode> inputs = new ArrayList<>();
        List<Expression> conditions = new ArrayList<>();
        flatten(join, inputs, conditions);
        JoinGraph graph = new JoinGraph(inputs, conditions, estimator);
        return build(new JoinSearch(graph).best(), graph);
    }

    private void flatten(PlanNode node, List<PlanNode> inputs, List<Expression> conditions) {
        if (node instanceof JoinNode join
                && join.kind() == JoinKind.INNER
                && Expressions.isDeterministic(join.condition())) {
            join.inputs().forEach(input -> flatten(input, inputs, conditions));
            conditions.addAll(Expressions.conjuncts(join.condition()));
        } else if (node instanceof ProjectNode project
                && project.values().equals(project.outputs())
                && project.input() instanceof JoinNode) {
            flatten(project.input(), inputs, conditions);
        } else {
            inputs.add(apply(node));
        }
    }

    private PlanNode build(JoinSearch.Tree tree, JoinGraph graph) {
        if (tree.left() == null || tree.right() == null) {
            return graph.input(tree.inputs().nextSetBit(0));
        }
        Expression condition = Expressions.and(
                graph.conditionsBetween(tree.left().inputs(), tree.right().inputs()));
        PlanNode join = oriented(
                new JoinNode(JoinKind.INNER, build(tree.left(), graph), build(tree.right(), graph), condition));
        estimator.assume(join, tree.rows());
        return join;
    }

    private PlanNode oriented(JoinNode join) {
        JoinKind mirrored = join.kind().mirrored();
        boolean swaps = mirrored != null && estimator.rows(join.right()) > estimator.rows(join.left());
        return withKeys(
                swaps
                        ? new JoinNode(
                                requireNonNull(mirrored),
                                /* left= */ join.right(),
                                /* right= */ join.left(),
                                join.condition())
                        : join);
    }

    private JoinNode withKeys(JoinNode join) {
        Set<Symbol> leftColumns = new HashSet<>(join.left().outputs());
        Set<Symbol> rightColumns = new HashSet<>(join.right().outputs());
        Projection left = typing.projection(join.left());
        Projection right = typing.projection(join.right());
        List<JoinNode.Key> keys = new ArrayList<>(join.keys());
        List<Expression> rest = new ArrayList<>();
        for (Expression condition : Expressions.conjuncts(join.condition())) {
            boolean isEquality = (condition.is(Operator.EQUAL) || condition.is(Operator.NOT_DISTINCT))
                    && Expressions.isDeterministic(condition)
                    && Expressions.usesAny(condition, leftColumns)
                    && Expressions.usesAny(condition, rightColumns);
            int side = isEquality && Expressions.usesOnly(condition.operand(0), leftColumns) ? 0 : 1;
            if (isEquality
                    && Expressions.usesOnly(condition.operand(side), leftColumns)
                    && Expressions.usesOnly(condition.operand(1 - side), rightColumns)) {
                keys.add(new JoinNode.Key(
                        left.column(condition.operand(side)),
                        right.column(condition.operand(1 - side)),
                        condition.is(Operator.NOT_DISTINCT),
                        -1));
            } else {
                rest.add(condition);
            }
        }
        return new JoinNode(join.kind(), left.plan(), right.plan(), keys, Expressions.and(rest), join.mark());
    }
}
