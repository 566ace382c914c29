package io.auger.server.statement;

import io.auger.planner.parse.Statement;

/** What a statement changes, which tells whether it is safe to run twice. */
public enum Effect {
    NONE,
    /** Only its own session. */
    SESSION,
    WRITES;

    public static Effect of(Statement statement) {
        if (statement instanceof Statement.Use
                || (statement instanceof Statement.SetOption set && !set.system())
                || (statement instanceof Statement.ResetOption reset && !reset.system())) {
            return SESSION;
        }
        boolean onlyReads = statement instanceof Statement.Query
                || statement instanceof Statement.Explain
                || statement instanceof Statement.ShowOption
                || statement instanceof Statement.ShowSchemas
                || statement instanceof Statement.ShowTables
                || statement instanceof Statement.ShowFiles
                || statement instanceof Statement.DescribeTable
                || statement instanceof Statement.DescribeQuery
                || statement instanceof Statement.DescribeSchema
                || statement instanceof Statement.DescribeTableSchema;
        return onlyReads ? NONE : WRITES;
    }
}
