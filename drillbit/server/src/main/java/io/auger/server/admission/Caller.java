package io.auger.server.admission;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.auger.sdk.AugerException;
import java.net.InetSocketAddress;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * Someone who wants in: the two ends of their TCP connection, and what they say of themselves.
 *
 * @param user empty if none was given
 * @param password empty if none was given
 */
public record Caller(InetSocketAddress server, InetSocketAddress client, String user, String password) {
    /** @param authorization an HTTP header: Basic, or Bearer with a password alone */
    public static Caller of(InetSocketAddress server, InetSocketAddress client, @Nullable String authorization) {
        String[] parts = authorization == null ? new String[0] : authorization.split(" +", 2);
        if (parts.length < 2) {
            return new Caller(server, client, "", "");
        }
        if (!parts[0].equalsIgnoreCase("Basic")) {
            return new Caller(server, client, "", parts[1]);
        }
        try {
            String[] login = new String(Base64.getDecoder().decode(parts[1]), UTF_8).split(":", 2);
            return new Caller(server, client, login[0], login.length < 2 ? "" : login[1]);
        } catch (IllegalArgumentException e) {
            throw new AugerException("Access denied: the authorization header is not valid Base64");
        }
    }

    /** The name that they gave, which nothing proves, or else the server's own OS user. */
    public String claimedUser() {
        return user.isEmpty() ? System.getProperty("user.name") : user;
    }

    @Override
    public String toString() {
        return claimedUser() + " at " + client;
    }
}
