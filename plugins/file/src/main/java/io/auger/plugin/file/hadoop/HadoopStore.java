package io.auger.plugin.file.hadoop;

import static java.util.Objects.requireNonNull;

import io.auger.plugin.file.store.Blocks;
import io.auger.plugin.file.store.Entry;
import io.auger.plugin.file.store.PathText;
import io.auger.plugin.file.store.WritableStore;
import io.auger.sdk.file.ByteRange;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.FileInput;
import io.auger.sdk.write.DirectoryPlugin;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.DFSUtilClient;
import org.apache.hadoop.hdfs.protocol.HdfsFileStatus;
import org.apache.hadoop.hdfs.protocol.HdfsLocatedFileStatus;
import org.apache.hadoop.hdfs.protocol.LocatedBlocks;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** The files of a Hadoop file system. */
final class HadoopStore implements WritableStore {
    private final FileSystem files;
    private final @Nullable HdfsReader hdfs;
    private final Traffic traffic = new Traffic();

    HadoopStore(HadoopConnection.Clients clients) {
        files = clients.files();
        hdfs = clients.hdfs();
    }

    @Override
    public String name() {
        return files.getUri().toString();
    }

    @Override
    public @Nullable Entry entry(String path) throws IOException {
        if (hdfs != null && !DFSUtilClient.isValidName(path)) {
            return null;
        }
        try {
            return entry(path, files.getFileStatus(path(path)), Blocks.UNKNOWN);
        } catch (FileNotFoundException e) {
            return null;
        } catch (AccessControlException e) {
            // This is also how HDFS says that a file stands where the path needs a directory.
            Entry parent = path.equals("/") ? null : entry(PathText.parent(path));
            if (parent == null || !parent.isDirectory()) {
                return null;
            }
            throw e;
        }
    }

    @Override
    public Entry located(Entry file) throws IOException {
        RemoteIterator<LocatedFileStatus> found = files.listLocatedStatus(path(file.path()));
        return found.hasNext() ? located(file.path(), found.next()) : file;
    }

    @Override
    public List<String> names(String directory) throws IOException {
        try {
            return Arrays.stream(files.listStatus(path(directory)))
                    .map(status -> status.getPath().getName())
                    .toList();
        } catch (FileNotFoundException e) {
            throw new NoSuchFileException(directory);
        }
    }

    @Override
    public Listing list(String directory) throws IOException {
        Map<String, LocatedFileStatus> entries = new HashMap<>();
        try {
            for (RemoteIterator<LocatedFileStatus> each = files.listLocatedStatus(path(directory)); each.hasNext(); ) {
                LocatedFileStatus status = each.next();
                entries.put(status.getPath().getName(), status);
            }
        } catch (FileNotFoundException e) {
            throw new NoSuchFileException(directory);
        }
        return new Listing(
                entries.keySet(), name -> located(PathText.child(directory, name), requireNonNull(entries.get(name))));
    }

    @Override
    public DataFile file(Entry entry) {
        return new StoredFile(entry);
    }

    @Override
    public double remoteShare() {
        return traffic.remoteShare();
    }

    @Override
    public DirectoryPlugin.FileDetails details(Entry entry) throws IOException {
        try {
            FileStatus status = files.getFileStatus(path(entry.path()));
            return new DirectoryPlugin.FileDetails(
                    entry.name(),
                    entry.isDirectory(),
                    entry.length(),
                    status.getOwner(),
                    status.getGroup(),
                    status.getPermission().toString(),
                    Instant.ofEpochMilli(status.getAccessTime()),
                    Instant.ofEpochMilli(status.getModificationTime()));
        } catch (FileNotFoundException e) {
            throw new NoSuchFileException(entry.path());
        }
    }

    @Override
    public OutputStream create(String path) throws IOException {
        // A writer that outlives its query must not bring back the directory that was removed with it.
        return hdfs == null
                ? files.create(path(path), false)
                : files.createFile(path(path)).overwrite(false).build();
    }

    @Override
    public void createDirectories(String path) throws IOException {
        if (!files.mkdirs(path(path))) {
            throw new IOException("the file system did not make the directory");
        }
    }

    @Override
    public void setPermissions(String path, int permissions) throws IOException {
        files.setPermission(path(path), new FsPermission(permissions));
    }

    @Override
    public boolean rename(String from, String to, boolean replace) throws IOException {
        try {
            // FileSystem.rename would move a directory into one of the target's name.
            FileUtil.rename(files, path(from), path(to), replace ? Options.Rename.OVERWRITE : Options.Rename.NONE);
            return true;
        } catch (FileAlreadyExistsException e) {
            return false;
        }
    }

    @Override
    public void delete(String path) throws IOException {
        if (!files.delete(path(path), true) && entry(path) != null) {
            throw new IOException("the file system did not remove " + path);
        }
    }

    private Entry located(String path, LocatedFileStatus status) throws IOException {
        Entry entry = entry(path, status, blocks(status.getBlockLocations()));
        LocatedBlocks stored = status instanceof HdfsLocatedFileStatus inode ? inode.getLocatedBlocks() : null;
        if (hdfs == null || stored == null || !stored.isUnderConstruction()) {
            return entry;
        }
        // Until a file is closed, its listed length and time stand still, and would hide what is added to it.
        OpenFile growing = hdfs.openFile(path);
        growing.stream().close();
        long now = TimeUnit.MILLISECONDS.toNanos(System.currentTimeMillis());
        return new Entry(path, false, growing.length(), now, entry.identity(), entry.blocks());
    }

    private static Path path(String path) {
        return new Path(null, null, path);
    }

    private static Entry entry(String path, FileStatus status, Blocks blocks) {
        return new Entry(
                path,
                status.isDirectory(),
                status.getLen(),
                TimeUnit.MILLISECONDS.toNanos(status.getModificationTime()),
                status instanceof HdfsFileStatus inode ? Long.hashCode(inode.getFileId()) : 0,
                blocks);
    }

    private static Blocks blocks(BlockLocation @Nullable [] locations) throws IOException {
        List<Blocks.Block> blocks = new ArrayList<>();
        for (BlockLocation location : locations == null ? new BlockLocation[0] : locations) {
            // An object store makes up a host for its blocks, but gives it no place in the topology.
            String[] places = location.getTopologyPaths();
            List<Blocks.Replica> replicas = new ArrayList<>();
            for (int i = 0; i < places.length; i++) {
                replicas.add(new Blocks.Replica(location.getHosts()[i], PathText.parent(places[i])));
            }
            blocks.add(new Blocks.Block(location.getOffset(), location.getOffset() + location.getLength(), replicas));
        }
        return new Blocks(blocks);
    }

    private final class StoredFile implements DataFile {
        private final Entry entry;

        StoredFile(Entry entry) {
            this.entry = entry;
        }

        @Override
        public String path() {
            return entry.path();
        }

        @Override
        public long length() {
            return entry.length();
        }

        @Override
        public long modified() {
            return entry.modified();
        }

        @Override
        public boolean isCompressed() {
            return false;
        }

        @Override
        public FileInput open() throws IOException {
            OpenFile file = hdfs != null
                    ? hdfs.openFile(path())
                    : new OpenFile(files.open(HadoopStore.path(path())), length(), (position, count) -> count);
            return new ReadAhead(file, traffic);
        }

        @Override
        public InputStream openStream() throws IOException {
            FileInput input = open();
            input.expect(ByteRange.WHOLE);
            return input.streamFrom(0);
        }
    }
}
