package io.auger.plugin.json;

import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;

/** The format type {@code json}. */
public final class JsonFormatProvider implements FormatProvider {
    @Override
    public String type() {
        return "json";
    }

    @Override
    public Format configure(FormatSettings settings) {
        return new JsonFormat(JsonOptions.of(settings));
    }
}
