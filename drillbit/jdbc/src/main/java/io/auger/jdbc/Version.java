package io.auger.jdbc;

import java.util.Objects;

/** The product's version, from the manifest of the driver's jar. */
public final class Version {
    private Version() {}

    public static String text() {
        return Objects.requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "0.0.0");
    }

    public static int part(int index) {
        return Integer.parseInt(text().split("[.-]")[index]);
    }
}
