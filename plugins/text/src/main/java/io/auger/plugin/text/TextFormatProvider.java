package io.auger.plugin.text;

import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;

/** The format type {@code text}. */
public final class TextFormatProvider implements FormatProvider {
    @Override
    public String type() {
        return "text";
    }

    @Override
    public Format configure(FormatSettings settings) {
        return new TextFormat(TextOptions.of(settings));
    }
}
