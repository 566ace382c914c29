package io.auger.plugin.json;

import io.auger.sdk.file.FormatSettings;
import java.util.Arrays;

/** Drill's JSON format properties, and the session options that stand in for them. */
record JsonOptions(
        boolean readsAllAsText,
        boolean readsNumbersAsDouble,
        boolean skipsMalformed,
        boolean allowsAnyEscape,
        boolean allowsNanAndInfinity,
        boolean usesExtendedTypes,
        boolean writesCompactly,
        boolean omitsNullFields) {

    static JsonOptions of(FormatSettings settings) {
        settings.allowArguments(
                "allTextMode", "readNumbersAsDouble", "skipMalformedJSONRecords", "escapeAnyChar", "nanInf");
        return new JsonOptions(
                property(settings, "allTextMode", "store.json.all_text_mode", false),
                property(settings, "readNumbersAsDouble", "store.json.read_numbers_as_double", false),
                property(settings, "skipMalformedJSONRecords", "store.json.reader.skip_invalid_records", false),
                property(settings, "escapeAnyChar", "store.json.reader.allow_escape_any_char", false),
                property(settings, "nanInf", "store.json.reader.allow_nan_inf", true),
                option(settings, "store.json.extended_types", false),
                option(settings, "store.json.writer.uglify", false),
                option(settings, "store.json.writer.skip_null_fields", true));
    }

    /** The settings that matter to reading, as text. */
    String variant() {
        return Arrays.toString(new boolean[] {
            readsAllAsText,
            readsNumbersAsDouble,
            skipsMalformed,
            allowsAnyEscape,
            allowsNanAndInfinity,
            usesExtendedTypes
        });
    }

    private static boolean property(FormatSettings settings, String name, String option, boolean otherwise) {
        return FormatSettings.flag(name, settings.property(name, option), otherwise);
    }

    private static boolean option(FormatSettings settings, String option, boolean otherwise) {
        return FormatSettings.flag(option, settings.options().get(option), otherwise);
    }
}
