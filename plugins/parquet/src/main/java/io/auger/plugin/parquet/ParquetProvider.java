package io.auger.plugin.parquet;

import io.auger.sdk.file.Format;
import io.auger.sdk.file.FormatProvider;
import io.auger.sdk.file.FormatSettings;

/** Provides the format of type {@code parquet}. */
public final class ParquetProvider implements FormatProvider {
    @Override
    public String type() {
        return "parquet";
    }

    @Override
    public Format configure(FormatSettings settings) {
        settings.allowArguments(
                "autoCorrectCorruptDates",
                "enableStringsSignedMinMax",
                "blockSize",
                "pageSize",
                "useSingleFSBlock",
                "writerCompressionType",
                "writerLogicalTypeForDecimals",
                "writerUsePrimitivesForDecimals",
                "writerFormatVersion");
        return new ParquetFormat(settings);
    }
}
