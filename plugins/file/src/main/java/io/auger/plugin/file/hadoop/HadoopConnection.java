package io.auger.plugin.file.hadoop;

import io.auger.plugin.file.store.Connection;
import io.auger.plugin.file.store.FileStore;
import io.auger.sdk.AugerException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hdfs.DistributedFileSystem;
import org.jspecify.annotations.Nullable;

/** A Hadoop file system, set up by the site files on the class path and then by a plugin's {@code config}. */
public final class HadoopConnection implements Connection {
    /** @param hdfs null for another kind of file system */
    record Clients(FileSystem files, @Nullable HdfsReader hdfs) {}

    private record Key(
            String uri,
            Map<String, String> settings,
            @Nullable String host) {}

    // Hadoop's own cache ignores settings, so two plugins for one address would get the first one's credentials.
    private static final Map<Key, Clients> OPEN = new ConcurrentHashMap<>();

    private final String plugin;
    private final Key key;

    /** @param host the name under which this Drillbit is known, if it has one */
    public HadoopConnection(String plugin, String uri, Map<String, String> settings, @Nullable String host) {
        this.plugin = plugin;
        this.key = new Key(uri, settings, host);
    }

    /** The file system of a path that names none. */
    public static String defaultUri(Map<String, String> settings) {
        Configuration configuration = new Configuration();
        settings.forEach(configuration::set);
        return FileSystem.getDefaultUri(configuration).toString();
    }

    /** Every user's work is done as the process's user, since there is no impersonation. */
    @Override
    public FileStore storeFor(String user) {
        return new HadoopStore(OPEN.computeIfAbsent(key, this::connect));
    }

    /** The {@code fs.defaultFS} of the site files. */
    public static String defaultUri() {
        return FileSystem.getDefaultUri(new Configuration()).toString();
    }

    /** The home directory of the process's user. */
    public String home() {
        return OPEN.computeIfAbsent(key, this::connect)
                .files()
                .getHomeDirectory()
                .toUri()
                .getPath();
    }

    private Clients connect(Key to) {
        Configuration configuration = new Configuration();
        // Hadoop would close it as the JVM exits, while unfinished writes are still being removed.
        configuration.setBoolean("fs.automatic.close", false);
        to.settings.forEach(configuration::set);
        try {
            FileSystem files = FileSystem.newInstance(new URI(to.uri), configuration);
            return new Clients(
                    files,
                    files instanceof DistributedFileSystem
                            ? new HdfsReader(files.getUri(), configuration, to.host)
                            : null);
        } catch (IOException | URISyntaxException | RuntimeException e) {
            throw new AugerException("The plugin " + plugin + " cannot connect to " + to.uri + ": " + reason(e), e);
        }
    }

    private static String reason(Exception e) {
        if (e.getCause() instanceof UnknownHostException unknown) {
            return unknown.getMessage() + " is neither a host nor a name service that HADOOP_CONF_DIR describes";
        }
        if (e.getCause() instanceof ClassNotFoundException missing) {
            return missing.getMessage() + ". Put that file system's jars in the site directory's jars folder";
        }
        return String.valueOf(e.getMessage());
    }
}
