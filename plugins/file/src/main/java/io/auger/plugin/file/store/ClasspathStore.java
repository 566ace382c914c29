package io.auger.plugin.file.store;

import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.FileInput;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import org.jspecify.annotations.Nullable;

/** The resources of a class loader. Where several jars or folders have a path, the first one's is seen. */
public final class ClasspathStore implements FileStore {
    private final ClassLoader loader;
    private final LocalStore folders = new LocalStore();

    public ClasspathStore(ClassLoader loader) {
        this.loader = loader;
    }

    @Override
    public @Nullable Entry entry(String path) throws IOException {
        URL url = loader.getResource(path.substring(1));
        if (url == null) {
            return null;
        }
        if (url.getProtocol().equals("file")) {
            Entry local = folders.entry(localPath(url));
            return local == null
                    ? null
                    : new Entry(path, local.isDirectory(), local.length(), local.modified(), local.identity());
        }
        if (url.openConnection() instanceof JarURLConnection jar) {
            JarEntry entry = jar.getJarEntry();
            long modified = TimeUnit.MILLISECONDS.toNanos(entry.getTime());
            return new Entry(path, entry.isDirectory(), entry.getSize(), modified, (int) entry.getCrc());
        }
        return null;
    }

    @Override
    public List<String> names(String directory) throws IOException {
        URL url = loader.getResource(directory.substring(1));
        if (url != null && url.getProtocol().equals("file")) {
            return folders.names(localPath(url));
        }
        if (url != null && url.openConnection() instanceof JarURLConnection jar) {
            String prefix = PathText.child(directory, "").substring(1);
            return jar.getJarFile().stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.startsWith(prefix) && name.length() > prefix.length())
                    .map(name -> name.substring(prefix.length()).split("/")[0])
                    .distinct()
                    .toList();
        }
        return List.of();
    }

    @Override
    public DataFile file(Entry entry) {
        return new Resource(loader, entry.path(), entry.length(), entry.modified());
    }

    private static String localPath(URL url) throws IOException {
        try {
            return Path.of(url.toURI()).toString();
        } catch (URISyntaxException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private record Resource(ClassLoader loader, String path, long length, long modified) implements DataFile {
        @Override
        public boolean isCompressed() {
            return false;
        }

        @Override
        public FileInput open() throws IOException {
            byte[] content;
            try (InputStream in = openStream()) {
                content = in.readAllBytes();
            }
            return new FileInput() {
                @Override
                public int read(long position, byte[] into, int offset, int count) {
                    if (position >= content.length) {
                        return -1;
                    }
                    int available = Math.min(count, content.length - (int) position);
                    System.arraycopy(content, (int) position, into, offset, available);
                    return available;
                }

                @Override
                public void close() {}
            };
        }

        @Override
        public InputStream openStream() throws IOException {
            InputStream in = loader.getResourceAsStream(path.substring(1));
            if (in == null) {
                throw new FileNotFoundException("it is no longer on the class path");
            }
            return in;
        }
    }
}
