package io.auger.server.statement;

import io.auger.plan.expression.Literal;
import io.auger.planner.QueryPlanner;
import io.auger.planner.parse.Parameters;
import io.auger.planner.parse.Statement;
import io.auger.planner.parse.StatementParser;
import io.auger.sdk.AugerException;
import io.auger.server.catalog.SessionCatalog;
import io.auger.server.foreman.Foreman;
import io.auger.server.foreman.Result;
import io.auger.server.option.Option;
import io.auger.server.session.SessionState;
import java.io.IOException;
import java.util.List;

/** Parses a statement, and hands it to whoever carries it out. */
public record Statements(SessionState session, Foreman foreman) {
    public Result execute(String sql, List<Literal> parameters) throws IOException, InterruptedException {
        Statement statement = StatementParser.parse(sql, session.identifierQuote());
        bind(sql, statement, parameters);
        SessionCatalog catalog = new SessionCatalog(session);
        if (statement instanceof Statement.Query query) {
            return foreman.execute(
                    foreman.plannerFor(query.query(), (Long) session.options().get(Option.MAX_ROWS)),
                    QueryPlanner.Plan::root);
        } else if (statement instanceof Statement.Explain explain) {
            return new Explanation(foreman).of(explain);
        } else if (statement instanceof Statement.Use use) {
            session.use(use.schema());
            return Result.summary(true, "Default schema changed to [" + String.join(".", session.schema()) + "]");
        } else if (statement instanceof Statement.SetOption set) {
            return new OptionStatements(session).set(set);
        } else if (statement instanceof Statement.ResetOption reset) {
            return new OptionStatements(session).reset(reset);
        } else if (statement instanceof Statement.ShowOption show) {
            return new OptionStatements(session).show(show);
        } else if (statement instanceof Statement.CreateView create) {
            return new ViewStatements(catalog).create(create);
        } else if (statement instanceof Statement.DropView drop) {
            return new ViewStatements(catalog).drop(drop);
        } else if (statement instanceof Statement.CreateTable create) {
            return new TableStatements(catalog, foreman).create(create);
        } else if (statement instanceof Statement.Insert insert) {
            return new TableStatements(catalog, foreman).insert(insert);
        } else if (statement instanceof Statement.DropTable drop) {
            return new TableStatements(catalog, foreman).drop(drop);
        } else if (statement instanceof Statement.ShowSchemas show) {
            return new ShowStatements(catalog, foreman).schemas(show);
        } else if (statement instanceof Statement.ShowTables show) {
            return new ShowStatements(catalog, foreman).tables(show);
        } else if (statement instanceof Statement.ShowFiles show) {
            return new ShowStatements(catalog, foreman).files(show);
        } else if (statement instanceof Statement.DescribeTable describe) {
            return new ShowStatements(catalog, foreman).describe(describe);
        } else if (statement instanceof Statement.DescribeQuery describe) {
            return new ShowStatements(catalog, foreman).describe(describe);
        } else if (statement instanceof Statement.DescribeSchema describe) {
            return new ShowStatements(catalog, foreman).describe(describe);
        } else if (statement instanceof Statement.CreateSchema create) {
            return new SchemaStatements(catalog).create(create);
        } else if (statement instanceof Statement.DropSchema drop) {
            return new SchemaStatements(catalog).drop(drop);
        } else if (statement instanceof Statement.DescribeTableSchema describe) {
            return new SchemaStatements(catalog).describe(describe);
        } else if (statement instanceof Statement.Jar jar) {
            return new JarStatements(session).execute(jar);
        } else if (statement instanceof Statement.Refresh refresh) {
            return new SchemaStatements(catalog).refresh(refresh);
        }
        return new SchemaStatements(catalog).dropStatistics((Statement.DropStatistics) statement);
    }

    private void bind(String sql, Statement statement, List<Literal> parameters) {
        int count = sql.contains("?") ? StatementParser.parameterCount(sql, session.identifierQuote()) : 0;
        if (count > 0 && statement instanceof Statement.CreateView) {
            throw new AugerException("A view cannot have parameters");
        }
        if (parameters.size() < count) {
            throw new AugerException("Parameter " + (parameters.size() + 1) + " has no value");
        }
        if (parameters.size() > count) {
            throw new AugerException("There is no parameter " + parameters.size() + ": the statement has " + count);
        }
        foreman.useParameters(Parameters.of(parameters));
    }
}
