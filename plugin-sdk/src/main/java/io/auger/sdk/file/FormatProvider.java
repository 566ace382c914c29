package io.auger.sdk.file;

/**
 * Makes the formats of one type. It is found by {@link java.util.ServiceLoader}, in a jar whose manifest lists the type
 * under {@code Auger-Provides}, so that no other jar has to be loaded to find it.
 */
public interface FormatProvider {
    /** The {@code type} in a format's configuration, such as {@code json}. */
    String type();

    /**
     * Called for each table reference and each split, so it must be cheap.
     *
     * @throws io.auger.sdk.AugerException if an argument is unknown, or a setting has no valid value
     */
    Format configure(FormatSettings settings);
}
