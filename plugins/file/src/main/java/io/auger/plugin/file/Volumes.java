package io.auger.plugin.file;

import io.auger.plugin.file.hadoop.HadoopConnection;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.LocalStore;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.file.FileSystems;
import io.auger.sdk.table.PluginContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lends this plugin's stores to the server. */
public final class Volumes implements FileSystems {
    private static final String LOCAL = "file:///";

    @Override
    public String type() {
        return "file";
    }

    @Override
    public Volume connect(@Nullable String given, PluginContext context) throws IOException {
        boolean hasHadoopSite = context.resources().getResource("core-site.xml") != null;
        String uri = given != null ? given : hasHadoopSite ? HadoopConnection.defaultUri() : LOCAL;
        if (uri.startsWith("file:")) {
            return new StoreVolume(LOCAL, System.getProperty("user.home"), new LocalStore());
        }
        HadoopConnection connection = new HadoopConnection("for jars", uri, Map.of(), context.host());
        return new StoreVolume(
                uri, connection.home(), (WritableStore) connection.storeFor(System.getProperty("user.name")));
    }

    private record StoreVolume(String uri, String home, WritableStore store) implements Volume {
        @Override
        public @Nullable InputStream open(String path) throws IOException {
            Entry entry = store.entry(path);
            return entry == null || entry.isDirectory()
                    ? null
                    : store.file(entry).openStream();
        }

        @Override
        public OutputStream create(String path) throws IOException {
            store.createDirectories(path.substring(0, path.lastIndexOf('/')));
            return store.create(path);
        }

        @Override
        public void delete(String path) throws IOException {
            store.delete(path);
        }
    }
}
