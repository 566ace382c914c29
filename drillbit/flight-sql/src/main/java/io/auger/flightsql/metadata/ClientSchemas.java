package io.auger.flightsql.metadata;

import com.google.protobuf.ByteString;
import io.auger.arrow.ArrowField;
import io.auger.arrow.ArrowMessage;
import io.auger.arrow.ArrowSchemas;
import io.auger.arrow.ArrowStreams;
import io.auger.sdk.type.Field;
import io.auger.sdk.type.Type;
import java.util.List;

/** Columns as Flight SQL describes them. */
public final class ClientSchemas {
    private ClientSchemas() {}

    public static ArrowMessage encode(List<Field> columns) {
        return ArrowSchemas.encodeExactly(
                ArrowField.of(columns).stream().map(ClientSchemas::annotated).toList());
    }

    /** The form that a schema takes within another message. */
    public static ByteString embedded(List<Field> columns) {
        return embedded(encode(columns));
    }

    public static ByteString embedded(ArrowMessage schema) {
        return ByteString.copyFrom(ArrowStreams.framedHeader(schema));
    }

    /** Arrow's JDBC driver takes a column's size from these keys alone. */
    private static ArrowField annotated(ArrowField field) {
        Type type = field.type();
        return type.precision() == 0
                ? field
                : field.with("ARROW:FLIGHT:SQL:PRECISION", Integer.toString(type.precision()))
                        .with("ARROW:FLIGHT:SQL:SCALE", Integer.toString(type.scale()));
    }
}
