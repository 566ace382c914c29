package io.auger.server.statement;

import io.auger.planner.parse.Parameters;
import io.auger.planner.parse.ParsedQuery;
import io.auger.planner.parse.Statement;
import io.auger.planner.parse.StatementParser;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.server.foreman.Foreman;
import java.util.List;

/**
 * What planning alone tells of a statement. A run may find other types.
 *
 * @param columns a query's; otherwise empty, as when they depend on the parameters' values
 */
public record Description(List<Field> columns, List<Type> parameters) {
    public static Description of(String sql, char quote, Foreman foreman) {
        Statement statement = StatementParser.parse(sql, quote);
        int count = StatementParser.parameterCount(sql, quote);
        Parameters parameters = Parameters.unknown(count);
        foreman.useParameters(parameters);
        ParsedQuery source = statement instanceof Statement.Insert insert
                ? insert.query()
                : statement instanceof Statement.CreateTable create ? create.query() : null;
        List<Field> columns = List.of();
        try {
            if (statement instanceof Statement.Query query) {
                columns = foreman.plannerFor(query.query(), 0).plan().columns();
            } else if (source != null && count > 0) {
                foreman.plannerFor(source, 0).plan();
            }
        } catch (AugerException e) {
            // A place such as a table function's argument needs a real value. Any other fault shows again in the run.
            if (count == 0) {
                throw e;
            }
        }
        return new Description(columns, parameters.types());
    }
}
