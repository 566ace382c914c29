package io.auger.planner.optimize;

import static java.util.Objects.requireNonNull;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.expression.Operation;
import io.auger.plan.expression.Operator;
import io.auger.plan.expression.Symbol;
import io.auger.plan.node.FilterNode;
import io.auger.plan.node.Lists;
import io.auger.plan.node.PlanNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The inputs of a tree of inner joins, the conditions between them, and how many rows any set of them gives. */
final class JoinGraph {
    /** A column of one input that equals others. */
    private record Member(int input, Symbol column, double distinct, double tableRows) {}

    /** Any other condition. */
    private record Link(Expression condition, BitSet inputs, double selectivity) {}

    private final Estimator estimator;
    private final List<PlanNode> inputs;
    private final Map<Symbol, Integer> inputOf = new HashMap<>();
    private final List<List<Member>> classes = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final BitSet[] neighbours;

    JoinGraph(List<PlanNode> inputs, List<Expression> conditions, Estimator estimator) {
        this.estimator = estimator;
        this.inputs = new ArrayList<>(inputs);
        this.neighbours = new BitSet[inputs.size()];
        for (int i = 0; i < inputs.size(); i++) {
            int input = i;
            neighbours[i] = new BitSet();
            estimator.rows(inputs.get(i));
            inputs.get(i).outputs().forEach(column -> inputOf.put(column, input));
        }
        new Equalities(conditions).classes().forEach(this::addClass);
        Lists.filter(conditions, condition -> !Equalities.equatesColumns(condition))
                .forEach(this::addLink);
    }

    private void addClass(List<Symbol> columns) {
        // Values are taken to be among those of a key column in the class, if there is one.
        double keyValues = Double.POSITIVE_INFINITY;
        for (Symbol column : columns) {
            PlanNode input = inputs.get(inputOf(column));
            double domain = estimator.domain(column, input);
            keyValues = domain >= 0.9 * estimator.tableRows(column, input) ? Math.min(keyValues, domain) : keyValues;
        }
        Map<Integer, Member> members = new TreeMap<>();
        for (Symbol column : columns) {
            int input = inputOf(column);
            PlanNode node = inputs.get(input);
            Member sibling = members.putIfAbsent(
                    input,
                    new Member(
                            input,
                            column,
                            Math.min(keyValues, estimator.distinct(column, node)),
                            estimator.tableRows(column, node)));
            if (sibling != null) {
                inputs.set(input, new FilterNode(node, Operation.test(Operator.EQUAL, sibling.column, column)));
            }
        }
        classes.add(List.copyOf(members.values()));
        members.keySet().forEach(a -> members.keySet().forEach(neighbours[a]::set));
    }

    private void addLink(Expression condition) {
        BitSet touched = inputsOf(condition);
        if (touched.cardinality() <= 1) {
            int input = Math.max(0, touched.nextSetBit(0));
            inputs.set(input, new FilterNode(inputs.get(input), condition));
            return;
        }
        boolean isKey = (condition.is(Operator.EQUAL) || condition.is(Operator.NOT_DISTINCT))
                && !inputsOf(condition.operand(0)).intersects(inputsOf(condition.operand(1)));
        double selectivity = isKey
                ? 1 / Math.max(distinctOf(condition.operand(0)), distinctOf(condition.operand(1)))
                : estimator.selectivity(condition);
        boolean connects = isKey
                || (touched.cardinality() == 2
                        && touched.stream().anyMatch(input -> estimator.rows(inputs.get(input)) <= 1));
        links.add(new Link(condition, touched, selectivity));
        if (connects) {
            touched.stream().forEach(input -> neighbours[input].or(touched));
        }
    }

    private double distinctOf(Expression value) {
        return Expressions.symbols(value).stream()
                .mapToDouble(column -> estimator.distinct(column, inputs.get(inputOf(column))))
                .max()
                .orElse(1);
    }

    private int inputOf(Symbol column) {
        return requireNonNull(inputOf.get(column), column.name());
    }

    private BitSet inputsOf(Expression expression) {
        BitSet touched = new BitSet();
        Expressions.symbols(expression).forEach(column -> touched.set(inputOf(column)));
        return touched;
    }

    int size() {
        return inputs.size();
    }

    PlanNode input(int index) {
        return inputs.get(index);
    }

    /** The inputs that one can be joined to by a key. */
    BitSet neighbours(int input) {
        return neighbours[input];
    }

    /** The rows of the join of some inputs, whatever its order. */
    double rows(BitSet set) {
        double rows = 1;
        for (int input = set.nextSetBit(0); input >= 0; input = set.nextSetBit(input + 1)) {
            rows *= estimator.rows(inputs.get(input)) / keyValues(input, set);
        }
        for (Link link : links) {
            rows *= contains(set, link.inputs) ? link.selectivity : 1;
        }
        return Math.max(1, rows);
    }

    /** The number of distinct keys over which an input meets the earlier ones of a set. */
    private double keyValues(int input, BitSet set) {
        double values = 1;
        Member firstPartner = null;
        double composite = 1;
        double widest = 1;
        double ceiling = 1;
        for (List<Member> members : classes) {
            Member partner = null;
            for (Member member : members) {
                if (member.input < input
                        && set.get(member.input)
                        && (partner == null || member.distinct < partner.distinct)) {
                    partner = member;
                } else if (member.input == input && partner != null) {
                    double distinct = Math.max(member.distinct, partner.distinct);
                    if (firstPartner == null || isMember(firstPartner.input, members)) {
                        firstPartner = firstPartner == null ? partner : firstPartner;
                        composite *= distinct;
                        widest = Math.max(widest, distinct);
                        ceiling = Math.min(member.tableRows, firstPartner.tableRows);
                    } else {
                        values *= distinct;
                    }
                }
            }
        }
        // The columns of a composite key are not independent: it has no more values than the smaller table has rows.
        return values * Math.max(widest, Math.min(composite, ceiling));
    }

    private static boolean isMember(int input, List<Member> members) {
        for (Member member : members) {
            if (member.input == input) {
                return true;
            }
        }
        return false;
    }

    /** The conditions to apply when two sets of inputs are joined. */
    List<Expression> conditionsBetween(BitSet left, BitSet right) {
        List<Expression> conditions = new ArrayList<>();
        for (List<Member> members : classes) {
            Optional<Member> a = members.stream()
                    .filter(member -> left.get(member.input))
                    .max(Comparator.comparingDouble(Member::tableRows));
            Optional<Member> b = members.stream()
                    .filter(member -> right.get(member.input))
                    .max(Comparator.comparingDouble(Member::tableRows));
            if (a.isPresent() && b.isPresent()) {
                conditions.add(Operation.test(Operator.EQUAL, a.get().column, b.get().column));
            }
        }
        BitSet both = (BitSet) left.clone();
        both.or(right);
        links.stream()
                .filter(link ->
                        contains(both, link.inputs) && !contains(left, link.inputs) && !contains(right, link.inputs))
                .forEach(link -> conditions.add(link.condition));
        return conditions;
    }

    private static boolean contains(BitSet set, BitSet subset) {
        for (int input = subset.nextSetBit(0); input >= 0; input = subset.nextSetBit(input + 1)) {
            if (!set.get(input)) {
                return false;
            }
        }
        return true;
    }
}
