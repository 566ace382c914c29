package io.auger.flight;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import io.auger.sdk.AugerException;
import java.util.HashMap;
import java.util.Map;
import org.apache.arrow.flight.impl.Flight.GetSessionOptionsResult;
import org.apache.arrow.flight.impl.Flight.SessionOptionValue;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to carry a session on elsewhere.
 *
 * @param schema empty if none was chosen
 * @param identifierQuote the one in force, whoever set it
 * @param options those that the session itself has set, each a String, a Boolean, a Long or a Double
 * @param hasTemporaryTables whether it holds what cannot be carried
 */
public record SessionSettings(
        String schema, char identifierQuote, Map<String, Object> options, boolean hasTemporaryTables) {
    /** The Flight session option that holds the default schema. */
    public static final String SCHEMA = "schema";

    private static final String QUOTE = "identifier_quote";
    private static final String TEMPORARY = "has_temporary_tables";

    /** What a client asks of a new session. */
    public static SessionSettings wanted(String schema, Map<String, Object> options) {
        return new SessionSettings(schema, '`', options, false);
    }

    /** As Flight's session options. */
    public GetSessionOptionsResult.Builder asOptions() {
        GetSessionOptionsResult.Builder all = GetSessionOptionsResult.newBuilder();
        options.forEach((name, value) -> all.putSessionOptions(name, wrap(value)));
        return all.putSessionOptions(SCHEMA, wrap(schema));
    }

    public ByteString encode() {
        return asOptions()
                .putSessionOptions(TEMPORARY, wrap(hasTemporaryTables))
                .putSessionOptions(QUOTE, wrap(String.valueOf(identifierQuote)))
                .build()
                .toByteString();
    }

    /** Null if the bytes are something else, as in another client's handshake. */
    public static @Nullable SessionSettings decode(ByteString bytes) {
        Map<String, Object> options = new HashMap<>();
        try {
            GetSessionOptionsResult.parseFrom(bytes)
                    .getSessionOptionsMap()
                    .forEach((name, value) -> options.put(name, unwrap(value)));
        } catch (InvalidProtocolBufferException | AugerException e) {
            return null;
        }
        return options.remove(SCHEMA) instanceof String schema
                        && options.remove(QUOTE) instanceof String quote
                        && quote.length() == 1
                        && options.remove(TEMPORARY) instanceof Boolean temporary
                ? new SessionSettings(schema, quote.charAt(0), options, temporary)
                : null;
    }

    public static Object unwrap(SessionOptionValue value) {
        return switch (value.getOptionValueCase()) {
            case STRING_VALUE -> value.getStringValue();
            case BOOL_VALUE -> value.getBoolValue();
            case INT64_VALUE -> value.getInt64Value();
            case DOUBLE_VALUE -> value.getDoubleValue();
            default -> throw new AugerException("An option's value is text, a number, true or false");
        };
    }

    private static SessionOptionValue wrap(Object value) {
        SessionOptionValue.Builder wrapped = SessionOptionValue.newBuilder();
        if (value instanceof Boolean flag) {
            wrapped.setBoolValue(flag);
        } else if (value instanceof Long whole) {
            wrapped.setInt64Value(whole);
        } else if (value instanceof Double fraction) {
            wrapped.setDoubleValue(fraction);
        } else {
            wrapped.setStringValue(value.toString());
        }
        return wrapped.build();
    }
}
