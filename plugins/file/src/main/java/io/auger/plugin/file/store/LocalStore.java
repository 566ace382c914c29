package io.auger.plugin.file.store;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.DataFile;
import io.auger.sdk.file.LocalFile;
import io.auger.sdk.write.DirectoryPlugin;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** This host's file system. */
public final class LocalStore implements WritableStore {
    @Override
    public @Nullable Entry entry(String path) throws IOException {
        Path local = local(path);
        BasicFileAttributes attributes;
        try {
            attributes = Files.readAttributes(local, BasicFileAttributes.class);
        } catch (NoSuchFileException e) {
            // A link to nothing stands for data that is missing: reading it must fail, rather than give no rows.
            return Files.isSymbolicLink(local) ? new Entry(path, false, 0, 0, 0) : null;
        } catch (FileSystemException e) {
            if (Files.isRegularFile(local(PathText.parent(path)))) {
                return null;
            }
            throw e;
        }
        if (attributes.isOther()) {
            return null;
        }
        return new Entry(
                path,
                attributes.isDirectory(),
                attributes.size(),
                attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS),
                Objects.hashCode(attributes.fileKey()));
    }

    @Override
    public List<String> names(String directory) throws IOException {
        // This takes fewer system calls than a DirectoryStream, which is opened only to learn why it failed.
        String[] names = new File(directory).list();
        if (names == null) {
            try (var unused = Files.newDirectoryStream(local(directory))) {
                throw new IOException("it cannot be listed");
            }
        }
        for (String name : names) {
            String path = PathText.child(directory, name);
            if (name.indexOf('\uFFFD') >= 0 && !PathText.isHidden(name) && entry(path) == null) {
                throw new AugerException("The name of " + path + " is not valid in this locale's encoding");
            }
        }
        return Arrays.asList(names);
    }

    @Override
    public DataFile file(Entry entry) {
        return new LocalFile(entry.path(), entry.length(), entry.modified());
    }

    @Override
    public DirectoryPlugin.FileDetails details(Entry entry) throws IOException {
        Path path = local(entry.path());
        PosixFileAttributes attributes = Files.exists(path)
                ? Files.readAttributes(path, PosixFileAttributes.class)
                : Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        return new DirectoryPlugin.FileDetails(
                entry.name(),
                entry.isDirectory(),
                entry.length(),
                attributes.owner().getName(),
                attributes.group().getName(),
                PosixFilePermissions.toString(attributes.permissions()),
                attributes.lastAccessTime().toInstant(),
                attributes.lastModifiedTime().toInstant());
    }

    @Override
    public String realPath(String path) throws IOException {
        return local(path).toRealPath().toString();
    }

    @Override
    public OutputStream create(String path) throws IOException {
        return Files.newOutputStream(local(path), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    @Override
    public void createDirectories(String path) throws IOException {
        if (!Files.isDirectory(local(path))) {
            Files.createDirectories(local(path));
        }
    }

    @Override
    public void setPermissions(String path, int permissions) throws IOException {
        Set<PosixFilePermission> granted = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((permissions & (0400 >> permission.ordinal())) != 0) {
                granted.add(permission);
            }
        }
        Files.setPosixFilePermissions(local(path), granted);
    }

    @Override
    public boolean rename(String from, String to, boolean replace) throws IOException {
        try {
            if (replace) {
                Files.move(local(from), local(to), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(local(from), local(to));
            }
            return true;
        } catch (FileSystemException e) {
            // Of two directories that race for one name, the loser is told that the target is not empty.
            if (e instanceof FileAlreadyExistsException || (!replace && Files.exists(local(to)))) {
                return false;
            }
            throw e;
        }
    }

    @Override
    public void delete(String path) throws IOException {
        if (Files.isDirectory(local(path), LinkOption.NOFOLLOW_LINKS)) {
            for (String name : names(path)) {
                delete(PathText.child(path, name));
            }
        }
        Files.deleteIfExists(local(path));
    }

    private static Path local(String path) {
        try {
            return Path.of(path);
        } catch (InvalidPathException e) {
            throw new AugerException(path + " is not a valid path in this locale: " + e.getReason(), e);
        }
    }
}
