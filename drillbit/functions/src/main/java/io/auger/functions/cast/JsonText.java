package io.auger.functions.cast;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.auger.functions.Quoted;
import io.auger.sdk.AugerException;
import io.auger.sdk.column.BytesColumn;
import io.auger.sdk.column.Values;
import io.auger.sdk.type.Type;
import io.auger.udf.Bytes;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Checks text that claims to be JSON, and makes it compact. Numbers keep their spelling. */
final class JsonText {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    private JsonText() {}

    /** Appends NULL for blank text and for JSON's null. */
    static void append(Bytes text, BytesColumn out) {
        StringWriter compact = new StringWriter();
        try (JsonParser parser = FACTORY.createParser(Encodings.decode(text, UTF_8));
                JsonGenerator generator = FACTORY.createGenerator(compact)) {
            int values = 0;
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (values > 0) {
                    throw new AugerException(Quoted.text(text) + " is not JSON: it holds more than one value");
                }
                if (token.isNumeric()) {
                    generator.writeNumber(parser.getText());
                } else {
                    generator.copyCurrentEvent(parser);
                }
                values += parser.getParsingContext().inRoot() ? 1 : 0;
            }
        } catch (JsonProcessingException e) {
            throw new AugerException(Quoted.text(text) + " is not JSON: "
                    + e.getOriginalMessage().split("[:(]", 2)[0].strip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String json = compact.toString();
        Values.append(Type.JSON, json.isEmpty() || json.equals("null") ? null : json, out);
    }
}
