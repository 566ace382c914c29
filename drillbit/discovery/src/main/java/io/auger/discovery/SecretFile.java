package io.auger.discovery;

import io.auger.sdk.AugerException;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The file that holds the cluster secret, which only its owner may read. */
public abstract sealed class SecretFile permits LocalSecretFile, HadoopSecretFile {
    /** The setting that names the file: a path on this host, or a URI such as {@code hdfs:///secrets/auger}. */
    public static final String SETTING = "drill.exec.security.secret.file";

    static final String PATH_IN_HOME = ".auger/cluster-secret";

    /** @param setting the value of {@link #SETTING}; null for the file in this user's HDFS home, or else local home */
    public static SecretFile of(@Nullable String setting) {
        try {
            if (setting != null) {
                String path = setting.replaceFirst("^file:", "");
                return path.matches("[\\w+.-]+:/.*") ? HadoopSecretFile.at(path) : new LocalSecretFile(Path.of(path));
            }
            boolean hasHadoop = SecretFile.class.getResource("/core-site.xml") != null;
            SecretFile inHdfs = hasHadoop ? HadoopSecretFile.inHome() : null;
            return inHdfs != null
                    ? inHdfs
                    : new LocalSecretFile(Path.of(System.getProperty("user.home"), PATH_IN_HOME));
        } catch (IOException | IllegalArgumentException e) {
            throw new AugerException("Cannot reach the file system that holds the cluster secret: " + reason(e), e);
        }
    }

    /** Null if there is no such file. */
    public final @Nullable ClusterSecret read() {
        try {
            String permissions = permissions();
            if (permissions == null) {
                return null;
            }
            if (!permissions.endsWith("------")) {
                throw new AugerException("The cluster secret " + this + " is open to other users (" + permissions
                        + "). Give it the mode 600");
            }
            String text = text();
            if (text.isBlank()) {
                throw new AugerException("The cluster secret " + this + " is empty");
            }
            return ClusterSecret.of(text);
        } catch (IOException e) {
            throw new AugerException("Cannot read the cluster secret " + this + ": " + reason(e), e);
        }
    }

    /** Of several processes that find no file, one makes it, and all get that one's secret. */
    public final ClusterSecret readOrCreate() {
        ClusterSecret secret = read();
        try {
            for (; secret == null; secret = read()) {
                createIfAbsent(ClusterSecret.random().reveal() + "\n");
            }
            return secret;
        } catch (IOException e) {
            throw new AugerException(
                    "Cannot create the cluster secret " + this + ": " + reason(e)
                            + ". Make its directory, or name another file in " + SETTING,
                    e);
        }
    }

    /** As {@code ls} shows them; null if there is no file. */
    abstract @Nullable String permissions() throws IOException;

    abstract String text() throws IOException;

    /** The file appears whole, and is never open to others. */
    abstract void createIfAbsent(String text) throws IOException;

    private static String reason(Exception e) {
        return e.toString().replaceFirst("^[\\w.]+\\.", "").split("\n", 2)[0];
    }
}
