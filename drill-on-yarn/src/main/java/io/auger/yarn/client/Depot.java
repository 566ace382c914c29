package io.auger.yarn.client;

import io.auger.yarn.shared.Recipe;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.yarn.api.records.LocalResourceType;
import org.apache.hadoop.yarn.api.records.LocalResourceVisibility;

/** A cluster's own directory in the distributed file system. Only its owner may enter it. */
final class Depot {
    /** Goes when the cluster stops. The product stays, for the next start. */
    static final String STAGING = "staging";

    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private final FileSystem files;
    private final Path directory;

    Depot(Setup setup) throws IOException {
        String connection = setup.settings.text("dfs.connection");
        files = connection.isEmpty()
                ? FileSystem.get(setup.hadoop)
                : FileSystem.get(URI.create(connection), setup.hadoop);
        String parent = setup.settings.text("dfs.app-dir");
        directory = files.makeQualified(new Path(parent.isEmpty() ? ".auger/yarn" : parent, setup.name()));
    }

    URI uriOf(String name) {
        return new Path(directory, name).toUri();
    }

    boolean keepsFilesPrivate() throws IOException {
        return files.hasPathCapability(directory, CommonPathCapabilities.FS_PERMISSIONS);
    }

    boolean has(String name) throws IOException {
        return files.exists(new Path(directory, name));
    }

    /** The file appears whole or not at all. */
    void put(String name, Content content) throws IOException {
        FileSystem.mkdirs(files, directory, new FsPermission("700"));
        Path target = new Path(directory, name);
        Path partial = new Path(directory, STAGING + "/.partial-" + UUID.randomUUID());
        try {
            try (OutputStream out = FileSystem.create(files, partial, new FsPermission("600"))) {
                content.writeTo(out);
            }
            FileUtil.rename(files, partial, target, Options.Rename.OVERWRITE);
        } finally {
            files.delete(partial, false);
        }
    }

    static Recipe.Shipped shipped(
            String link, URI file, LocalResourceType type, LocalResourceVisibility visibility, Configuration hadoop)
            throws IOException {
        FileStatus status = FileSystem.get(file, hadoop).getFileStatus(new Path(file));
        return new Recipe.Shipped(
                link, file.toString(), status.getLen(), status.getModificationTime(), type, visibility);
    }

    void deleteStaging() throws IOException {
        files.delete(new Path(directory, STAGING), true);
    }

    void deleteAll() throws IOException {
        files.delete(directory, true);
    }

    @Override
    public String toString() {
        return directory.toString();
    }
}
