package io.auger.flightsql.metadata;

import static io.auger.flightsql.metadata.Listing.text;

import io.auger.arrow.ArrowField;
import io.auger.plan.expression.Literal;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.Batch;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import io.auger.server.Query;
import io.auger.server.Session;
import java.util.ArrayList;
import java.util.List;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetDbSchemas;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetTables;
import org.jspecify.annotations.Nullable;

/** One listing of schemas or tables, from INFORMATION_SCHEMA. */
final class CatalogListings {
    private final Session session;
    private final StringBuilder conditions = new StringBuilder(" WHERE TRUE");
    private final List<Literal> parameters = new ArrayList<>();

    CatalogListings(Session session) {
        this.session = session;
    }

    Listing schemas(CommandGetDbSchemas command) {
        match("CATALOG_NAME", command.hasCatalog(), command.getCatalog());
        match("SCHEMA_NAME", command.hasDbSchemaFilterPattern(), command.getDbSchemaFilterPattern());
        return new Listing(
                List.of(text("catalog_name"), text("db_schema_name").required()),
                () -> rows("SELECT CATALOG_NAME, SCHEMA_NAME FROM INFORMATION_SCHEMA.SCHEMATA", "2"));
    }

    Listing tables(CommandGetTables command) {
        match("TABLE_CATALOG", command.hasCatalog(), command.getCatalog());
        match("TABLE_SCHEMA", command.hasDbSchemaFilterPattern(), command.getDbSchemaFilterPattern());
        match("TABLE_NAME", command.hasTableNameFilterPattern(), command.getTableNameFilterPattern());
        if (command.getTableTypesCount() > 0) {
            conditions
                    .append(" AND TABLE_TYPE IN (?")
                    .append(", ?".repeat(command.getTableTypesCount() - 1))
                    .append(')');
            command.getTableTypesList().forEach(type -> parameters.add(Literal.of(type)));
        }
        List<ArrowField> fields = new ArrayList<>(List.of(
                text("catalog_name"),
                text("db_schema_name"),
                text("table_name").required(),
                text("table_type").required()));
        if (command.getIncludeSchema()) {
            fields.add(ArrowField.of("table_schema", Type.VARBINARY).required());
        }
        return new Listing(fields, () -> {
            List<List<@Nullable Object>> tables = rows(
                    "SELECT TABLE_CATALOG, TABLE_SCHEMA, TABLE_NAME, TABLE_TYPE FROM INFORMATION_SCHEMA.TABLES",
                    "2, 3");
            if (command.getIncludeSchema()) {
                tables.forEach(row -> row.add(
                        ClientSchemas.embedded(columns(row.get(1), row.get(2))).asReadOnlyByteBuffer()));
            }
            return tables;
        });
    }

    private void match(String column, boolean isWanted, String pattern) {
        if (isWanted) {
            conditions.append(" AND ").append(column).append(" ILIKE ? ESCAPE '\\'");
            parameters.add(Literal.of(pattern));
        }
    }

    private List<Field> columns(@Nullable Object schema, @Nullable Object table) {
        try {
            return session.describe("SELECT * FROM " + quoted(schema) + "." + quoted(table))
                    .columns();
        } catch (AugerException e) {
            // One broken view must not hide every other table.
            return List.of();
        }
    }

    private String quoted(@Nullable Object name) {
        char opener = session.identifierQuote();
        String closer = opener == '[' ? "]" : String.valueOf(opener);
        return opener + String.valueOf(name).replace(closer, closer + closer) + closer;
    }

    private List<List<@Nullable Object>> rows(String select, String order) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        try (Query query = session.start(select + conditions + " ORDER BY " + order, parameters)) {
            for (Batch batch = query.next(); batch != null; batch = query.next()) {
                for (int row = 0; row < batch.size(); row++) {
                    List<@Nullable Object> cells = new ArrayList<>();
                    for (int i = 0; i < batch.width(); i++) {
                        cells.add(Values.get(Type.VARCHAR, batch.column(i).flat(), row));
                    }
                    rows.add(cells);
                }
            }
        }
        return rows;
    }
}
