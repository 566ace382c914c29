package io.auger.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.jspecify.annotations.Nullable;

final class HadoopSecretFile extends SecretFile {
    /** Object stores have no owners, so they keep no secret. */
    private static final Set<String> HDFS_SCHEMES = Set.of("hdfs", "viewfs", "webhdfs", "swebhdfs");

    private final FileSystem files;
    private final Path path;

    private HadoopSecretFile(FileSystem files, Path path) {
        this.files = files;
        this.path = files.makeQualified(path);
    }

    static SecretFile at(String uri) throws IOException {
        Path path = new Path(uri);
        return new HadoopSecretFile(path.getFileSystem(new Configuration()), path);
    }

    /** Null if the default file system is not HDFS. */
    static @Nullable SecretFile inHome() throws IOException {
        Configuration configuration = new Configuration();
        if (!HDFS_SCHEMES.contains(FileSystem.getDefaultUri(configuration).getScheme())) {
            return null;
        }
        FileSystem files = FileSystem.get(configuration);
        return new HadoopSecretFile(files, new Path(files.getHomeDirectory(), PATH_IN_HOME));
    }

    @Override
    @Nullable
    String permissions() throws IOException {
        try {
            return files.getFileStatus(path).getPermission().toString();
        } catch (FileNotFoundException e) {
            return null;
        }
    }

    @Override
    String text() throws IOException {
        try (InputStream in = files.open(path)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Override
    void createIfAbsent(String text) throws IOException {
        Path staged = new Path(path.getParent(), ".staged-" + UUID.randomUUID());
        try {
            try (OutputStream out = FileSystem.create(files, staged, new FsPermission("600"))) {
                out.write(text.getBytes(UTF_8));
            }
            FileUtil.rename(files, staged, path, Options.Rename.NONE);
        } catch (FileAlreadyExistsException e) {
            // Another process was first.
        } finally {
            files.delete(staged, false);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
