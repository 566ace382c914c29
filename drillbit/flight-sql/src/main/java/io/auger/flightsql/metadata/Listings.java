package io.auger.flightsql.metadata;

import static io.auger.flightsql.metadata.Listing.integer;
import static io.auger.flightsql.metadata.Listing.text;

import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import io.auger.arrow.ArrowField;
import io.auger.arrow.Storage;
import io.auger.server.Session;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetDbSchemas;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetSqlInfo;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetTables;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetXdbcTypeInfo;
import org.jspecify.annotations.Nullable;

/** Finds the answer to a metadata command. */
public final class Listings {
    public static final String CATALOG = "DRILL";

    private Listings() {}

    /** Null if it is no such command. */
    public static @Nullable Listing of(Any command, Session session) throws InvalidProtocolBufferException {
        String name = command.getTypeUrl().substring(command.getTypeUrl().lastIndexOf('.') + 1);
        return switch (name) {
            case "CommandGetCatalogs" -> names("catalog_name", CATALOG);
            case "CommandGetTableTypes" -> names("table_type", "SYSTEM TABLE", "TABLE", "VIEW");
            case "CommandGetDbSchemas" ->
                new CatalogListings(session).schemas(command.unpack(CommandGetDbSchemas.class));
            case "CommandGetTables" -> new CatalogListings(session).tables(command.unpack(CommandGetTables.class));
            case "CommandGetSqlInfo" -> ServerFacts.listing(command.unpack(CommandGetSqlInfo.class), session);
            case "CommandGetXdbcTypeInfo" -> TypeFacts.listing(command.unpack(CommandGetXdbcTypeInfo.class));
            case "CommandGetPrimaryKeys" -> noKeys(keyColumn(""), List.of(sequence(), text("key_name")));
            case "CommandGetImportedKeys", "CommandGetExportedKeys", "CommandGetCrossReference" ->
                noKeys(
                        keyColumn("pk_"),
                        keyColumn("fk_"),
                        List.of(sequence(), text("fk_key_name"), text("pk_key_name")),
                        List.of(rule("update_rule"), rule("delete_rule")));
            default -> null;
        };
    }

    private static Listing names(String column, String... names) {
        return new Listing(
                List.of(text(column).required()),
                () -> Arrays.stream(names)
                        .map(name -> Arrays.<@Nullable Object>asList(name))
                        .toList());
    }

    @SafeVarargs
    private static Listing noKeys(List<ArrowField>... groups) {
        List<ArrowField> fields = new ArrayList<>();
        for (List<ArrowField> group : groups) {
            fields.addAll(group);
        }
        return new Listing(fields, List::of);
    }

    private static List<ArrowField> keyColumn(String prefix) {
        return List.of(
                text(prefix + "catalog_name"),
                text(prefix + "db_schema_name"),
                text(prefix + "table_name").required(),
                text(prefix + "column_name").required());
    }

    private static ArrowField sequence() {
        return integer("key_sequence").required();
    }

    private static ArrowField rule(String name) {
        return integer(name).storedAs(Storage.UINT8).required();
    }
}
