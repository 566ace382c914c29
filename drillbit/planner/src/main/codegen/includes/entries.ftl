<#-- The parts of the grammar that StatementReader calls. -->

SqlNode WholeQuery() :
{
    final SqlNode query;
}
{
    query = OrderedQueryOrExpr(ExprContext.ACCEPT_QUERY) { return query; }
}

SqlNode Condition() :
{
    final SqlNode condition;
}
{
    condition = Expression(ExprContext.ACCEPT_SUB_QUERY) { return condition; }
}
