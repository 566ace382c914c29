package io.auger.discovery;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;

final class LocalSecretFile extends SecretFile {
    private final Path path;

    LocalSecretFile(Path path) {
        this.path = path.toAbsolutePath();
    }

    @Override
    @Nullable
    String permissions() throws IOException {
        return Files.notExists(path, LinkOption.NOFOLLOW_LINKS)
                ? null
                : PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Override
    String text() throws IOException {
        return Files.readString(path);
    }

    @Override
    void createIfAbsent(String text) throws IOException {
        Path directory = requireNonNull(path.getParent());
        if (!Files.isDirectory(directory)) {
            Files.createDirectories(
                    directory, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        Path staged = Files.createTempFile(directory, ".staged", "");
        try {
            Files.writeString(staged, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.createLink(path, staged);
        } catch (FileAlreadyExistsException e) {
            // Another process was first.
        } finally {
            Files.delete(staged);
        }
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
