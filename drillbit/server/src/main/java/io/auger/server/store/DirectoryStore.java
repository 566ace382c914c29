package io.auger.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A store of one file for each document, laid out as Drill's local one is. Only its owner can read what it writes. */
public record DirectoryStore(Path root) implements Store {
    private static final String SUFFIX = ".sys.drill";

    public static DirectoryStore of(BootConfig boot) {
        String path = boot.text("drill.exec.sys.store.provider.local.path");
        return new DirectoryStore(
                path == null
                        ? Path.of(System.getProperty("user.home"), ".auger")
                        : Path.of(path.replaceFirst("^file:", "")));
    }

    @Override
    public Map<String, String> all(String collection) {
        Map<String, String> documents = new TreeMap<>();
        if (!Files.exists(root.resolve(collection))) {
            return documents;
        }
        try (var files = Files.newDirectoryStream(root.resolve(collection))) {
            for (Path file : files) {
                String name = file.getFileName().toString();
                String text = name.endsWith(SUFFIX) ? read(file) : null;
                if (text != null) {
                    documents.put(URLDecoder.decode(name.substring(0, name.length() - SUFFIX.length()), UTF_8), text);
                }
            }
            return documents;
        } catch (IOException e) {
            throw failure("read", root.resolve(collection), e);
        }
    }

    @Override
    public @Nullable String get(String collection, String name) {
        return read(fileOf(collection, name));
    }

    @Override
    public void put(String collection, String name, String text) {
        write(fileOf(collection, name), text, true);
    }

    @Override
    public boolean putIfAbsent(String collection, String name, String text) {
        return write(fileOf(collection, name), text, false);
    }

    @Override
    public boolean delete(String collection, String name) {
        try {
            return Files.deleteIfExists(fileOf(collection, name));
        } catch (IOException e) {
            throw failure("delete", fileOf(collection, name), e);
        }
    }

    private Path fileOf(String collection, String name) {
        return root.resolve(collection).resolve(URLEncoder.encode(name, UTF_8) + SUFFIX);
    }

    private static @Nullable String read(Path file) {
        try {
            return file.toFile().exists() ? Files.readString(file) : null;
        } catch (NoSuchFileException justDeleted) {
            return null;
        } catch (IOException e) {
            throw failure("read", file, e);
        }
    }

    private static boolean write(Path file, String text, boolean replace) {
        try {
            Path directory = Files.createDirectories(
                    requireNonNull(file.getParent()),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            Path staged = Files.createTempFile(directory, ".staged", "");
            try {
                Files.writeString(staged, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
                if (replace) {
                    Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    // Unlike a rename, a link fails if the name is taken.
                    Files.createLink(file, staged);
                }
                return true;
            } catch (FileAlreadyExistsException taken) {
                return false;
            } finally {
                Files.deleteIfExists(staged);
            }
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    private static AugerException failure(String verb, Path path, IOException cause) {
        return new AugerException("Cannot " + verb + " the stored configuration " + path + ": " + cause, cause);
    }
}
