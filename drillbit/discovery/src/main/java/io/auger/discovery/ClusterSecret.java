package io.auger.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The password that a cluster's Drillbits and its owner share. It never prints itself. */
public final class ClusterSecret {
    private static final int RANDOM_BYTES = 32;

    private final String text;

    private ClusterSecret(String text) {
        this.text = text;
    }

    /** Blanks around the text, such as a file's last line break, are no part of it. */
    public static ClusterSecret of(String text) {
        if (text.isBlank()) {
            throw new AugerException("The cluster secret is empty");
        }
        return new ClusterSecret(text.strip());
    }

    public static ClusterSecret random() {
        byte[] bytes = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(bytes);
        return new ClusterSecret(HexFormat.of().formatHex(bytes));
    }

    /** Compares in a time that depends on the candidate's length alone. */
    public boolean matches(@Nullable String candidate) {
        return candidate != null && MessageDigest.isEqual(candidate.getBytes(UTF_8), text.getBytes(UTF_8));
    }

    /** The text itself, to be sent as a credential. */
    public String reveal() {
        return text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClusterSecret secret && matches(secret.text);
    }

    @Override
    public int hashCode() {
        return text.length();
    }

    @Override
    public String toString() {
        return "(cluster secret)";
    }
}
