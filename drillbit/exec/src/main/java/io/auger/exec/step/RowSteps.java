package io.auger.exec.step;

import io.auger.exec.expression.Condition;
import io.auger.exec.expression.Evaluator;
import io.auger.exec.expression.ExpressionCompiler;
import io.auger.exec.pipeline.Step;
import io.auger.exec.rows.Rows;
import io.auger.exec.rows.View;
import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Expressions;
import io.auger.plan.node.Lists;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Column;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Filtering, projecting and expanding. */
public final class RowSteps {
    private RowSteps() {}

    public static Step filter(Expression condition, ExpressionCompiler compiler) {
        Condition test = compiler.conjunction(Expressions.conjuncts(condition), true);
        int[] selected = new int[Rows.MAX];
        View view = new View();
        return Step.mapping(batch -> view.select(batch, selected, test.select(batch, selected)));
    }

    public static Step project(List<? extends Expression> values, ExpressionCompiler compiler) {
        return Step.mapping(projection(values, compiler));
    }

    /** Each batch once for each variant. */
    public static Step expand(List<List<Expression>> variants, ExpressionCompiler compiler) {
        List<UnaryOperator<Batch>> projections = Lists.map(variants, variant -> projection(variant, compiler));
        return new Step() {
            private Batch input = Rows.NONE;
            private int next = projections.size();

            @Override
            public void accept(Batch batch) {
                input = batch;
                next = 0;
            }

            @Override
            public @Nullable Batch next() {
                return next < projections.size() ? projections.get(next++).apply(input) : null;
            }
        };
    }

    private static UnaryOperator<Batch> projection(List<? extends Expression> values, ExpressionCompiler compiler) {
        List<Evaluator> evaluators = Lists.map(values, compiler::value);
        return batch -> {
            Column[] columns = new Column[evaluators.size()];
            for (int i = 0; i < columns.length; i++) {
                columns[i] = evaluators.get(i).evaluate(batch);
            }
            return new Batch(columns, batch.size());
        };
    }
}
