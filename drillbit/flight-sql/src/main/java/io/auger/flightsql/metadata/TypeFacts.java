package io.auger.flightsql.metadata;

import static io.auger.flightsql.metadata.Listing.flag;
import static io.auger.flightsql.metadata.Listing.integer;
import static io.auger.flightsql.metadata.Listing.text;

import io.auger.arrow.ArrowField;
import io.auger.flight.ScalarTypes;
import io.auger.sdk.type.Type;
import java.util.List;
import org.apache.arrow.flight.sql.impl.FlightSql.CommandGetXdbcTypeInfo;

/** Flight SQL's XDBC type information. */
final class TypeFacts {
    private static final List<ArrowField> FIELDS = List.of(
            text("type_name").required(),
            integer("data_type").required(),
            integer("column_size"),
            text("literal_prefix"),
            text("literal_suffix"),
            ArrowField.of("create_params", Type.list(Type.VARCHAR))
                    .withChildren(text("item").required()),
            integer("nullable").required(),
            flag("case_sensitive").required(),
            integer("searchable").required(),
            flag("unsigned_attribute"),
            flag("fixed_prec_scale").required(),
            flag("auto_increment"),
            text("local_type_name"),
            integer("minimum_scale"),
            integer("maximum_scale"),
            integer("sql_data_type").required(),
            integer("datetime_subcode"),
            integer("num_prec_radix"),
            integer("interval_precision"));

    private TypeFacts() {}

    static Listing listing(CommandGetXdbcTypeInfo command) {
        return new Listing(
                FIELDS,
                () -> ScalarTypes.ALL.stream()
                        .filter(type -> !command.hasDataType() || command.getDataType() == type.code())
                        .map(ScalarTypes.Facts::row)
                        .toList());
    }
}
