package io.auger.server.plugin;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.AugerException;
import io.auger.sdk.file.FileSystems;
import io.auger.sdk.file.FileSystems.Volume;
import io.auger.sdk.table.PluginContext;
import io.auger.server.config.BootConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.slf4j.LoggerFactory;

/** The staging and registry directories, which all Drillbits share, and this host's private copies of their jars. */
final class JarShelf {
    private static final String SETTINGS = "drill.exec.udf.directory.";

    record Copy(Path file, String sha256) {}

    private final Volume volume;
    private final String staging;
    private final String registry;

    JarShelf(BootConfig boot, PluginContext context) {
        try {
            volume = requireNonNull(context.service(FileSystems.class, "file"), "the file plugin")
                    .connect(boot.text(SETTINGS + "fs"), context);
            String root = boot.text(SETTINGS + "root", volume.home());
            String base = boot.text(SETTINGS + "base", boot.text("drill.exec.zk.root", "drill") + "/udf");
            staging = under(root, boot.text(SETTINGS + "staging", base + "/staging"));
            registry = under(root, boot.text(SETTINGS + "registry", base + "/registry"));
        } catch (IOException e) {
            throw new AugerException("Cannot reach the directory of jars: " + e.getMessage(), e);
        }
    }

    private static String under(String root, String path) {
        return Path.of("/", root, path).normalize().toString();
    }

    Copy copyStaged(String name) throws IOException {
        return copy(under(staging, name));
    }

    void shelve(Path copy, Registration jar) throws IOException {
        try (OutputStream out = volume.create(pathOf(jar))) {
            Files.copy(copy, out);
        }
    }

    /** Drill needed a jar of sources too, so users' scripts stage one. */
    void unstage(String name) throws IOException {
        volume.delete(under(staging, name));
        volume.delete(under(staging, name.replaceFirst("\\.jar$", "-sources.jar")));
    }

    void remove(Registration jar) throws IOException {
        volume.delete(pathOf(jar));
    }

    Path fetch(Registration jar) {
        try {
            Copy copy = copy(pathOf(jar));
            if (!copy.sha256.equals(jar.sha256())) {
                deleteCopy(copy.file);
                throw new AugerException("Jar " + jar.name() + " has changed since it was registered: the checksum of "
                        + pathOf(jar) + " differs");
            }
            return copy.file;
        } catch (IOException e) {
            throw new AugerException("Cannot fetch jar " + jar.name() + ": " + e.getMessage(), e);
        }
    }

    private String pathOf(Registration jar) {
        return under(registry, jar.id() + "-" + jar.name());
    }

    private Copy copy(String path) throws IOException {
        try (InputStream in = volume.open(path)) {
            if (in == null) {
                throw new AugerException("File " + path + " does not exist on file system " + volume.uri());
            }
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            Path file = Files.createTempFile("auger-", ".jar");
            file.toFile().deleteOnExit();
            try (OutputStream out = Files.newOutputStream(file)) {
                new DigestInputStream(in, digest).transferTo(out);
            }
            return new Copy(file, HexFormat.of().formatHex(digest.digest()));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    static void deleteCopy(Path copy) {
        try {
            Files.deleteIfExists(copy);
        } catch (IOException e) {
            LoggerFactory.getLogger(JarShelf.class).warn("Cannot delete {}", copy, e);
        }
    }
}
