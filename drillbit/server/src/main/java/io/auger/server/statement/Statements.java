package io.auger.server.statement;

import io.auger.plan.node.PlanText;
import io.auger.planner.QueryPlanner;
import io.auger.planner.parse.Statement;
import io.auger.planner.parse.StatementParser;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.option.Option;
import io.auger.server.option.Options;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.List;

/** Parses a statement, and hands it to whoever carries it out. */
public record Statements(SessionState session, Foreman foreman) {
    public Result execute(String sql) throws IOException, InterruptedException {
        Statement statement = StatementParser.parse(sql, session.identifierQuote());
        if (statement instanceof Statement.Query query) {
            return foreman.execute(
                    foreman.plannerFor(query.query(), (Long) session.options().get(Option.MAX_ROWS)),
                    QueryPlanner.Plan::root);
        }
        if (statement instanceof Statement.Explain explain) {
            return explain(explain);
        }
        if (statement instanceof Statement.Use use) {
            session.use(use.schema());
            return Result.summary(true, "Default schema changed to [" + String.join(".", session.schema()) + "]");
        }
        if (statement instanceof Statement.SetOption set) {
            optionsOf(set.system()).set(set.name(), set.value());
            return Result.summary(true, set.name() + " updated.");
        }
        if (statement instanceof Statement.ResetOption reset) {
            if (reset.name() == null) {
                optionsOf(reset.system()).resetAll();
            } else {
                optionsOf(reset.system()).reset(reset.name());
            }
            return Result.summary(true, (reset.name() == null ? "ALL" : reset.name()) + " updated.");
        }
        if (statement instanceof Statement.CreateView create) {
            return new ViewStatements(new SessionCatalog(session), foreman).create(create);
        }
        if (statement instanceof Statement.DropView drop) {
            return new ViewStatements(new SessionCatalog(session), foreman).drop(drop);
        }
        throw new AugerException(statement.getClass().getSimpleName() + " statements are not supported");
    }

    private Options optionsOf(boolean system) {
        return system ? session.services().systemOptions() : session.options();
    }

    private Result explain(Statement.Explain explain) throws IOException, InterruptedException {
        QueryPlanner planner = foreman.plannerFor(explain.query(), 0);
        String text;
        if (explain.analyze()) {
            Result result = foreman.execute(planner, QueryPlanner.Plan::root);
            while (result.next() != null) {
                // Only the statistics are wanted.
            }
            text = foreman.profile();
        } else {
            text = PlanText.of(foreman.asItWouldRun(planner), node -> "");
        }
        return Result.of(List.of(new Field("text", Type.VARCHAR)), List.of(List.of(text)));
    }
}
