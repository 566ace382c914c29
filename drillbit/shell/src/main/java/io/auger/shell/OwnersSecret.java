package io.auger.shell;

import io.auger.discovery.ClusterSecret;
import io.auger.discovery.SecretFile;
import io.auger.jdbc.AugerConnection;
import io.auger.jdbc.remote.Addresses;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Lets a cluster's owner in from any host, with no password to type. */
final class OwnersSecret {
    private OwnersSecret() {}

    /**
     * The properties with the secret as their password. Null if a password was given, if this user has no secret, or if
     * the URL leads outside the site's cluster, to a server that could then use the secret against it.
     */
    static @Nullable Properties addedTo(String url, Properties given) throws SQLException {
        Map<String, String> properties = AugerConnection.properties(url, given);
        try {
            if (!properties.getOrDefault("password", "").isEmpty() || !new Addresses(properties).areInSiteCluster()) {
                return null;
            }
        } catch (AugerException siteHasNoCluster) {
            return null;
        }
        ClusterSecret secret = SecretFile.of(BootConfig.load(Map.of()).text(SecretFile.SETTING))
                .read();
        if (secret == null) {
            return null;
        }
        Properties withSecret = (Properties) given.clone();
        withSecret.setProperty("password", secret.reveal());
        return withSecret;
    }
}
