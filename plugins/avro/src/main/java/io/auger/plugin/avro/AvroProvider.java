package io.auger.plugin.avro;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;

/** Provides the format of type {@code avro}. */
public final class AvroProvider implements FormatProvider {
    private static final String READER_SCHEMA = "readerSchema";

    @Override
    public String type() {
        return "avro";
    }

    @Override
    public Format configure(FormatSettings settings) {
        settings.allowArguments(READER_SCHEMA);
        Object schema = settings.property(READER_SCHEMA);
        try {
            return new AvroFormat(
                    schema == null
                            ? null
                            : new Schema.Parser().setValidateDefaults(false).parse(schema.toString()));
        } catch (AvroRuntimeException e) {
            throw new AugerException("The Avro schema is not valid: " + e.getMessage(), e);
        }
    }
}
