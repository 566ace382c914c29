package io.auger.yarn.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Funnels;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Files to ship as one zip, by their names in it. */
record Archive(Map<String, Path> files) {
    /** Adds a file, or all files below a directory, if it exists. */
    void add(String name, Path source) throws IOException {
        if (Files.exists(source)) {
            try (Stream<Path> tree = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
                tree.filter(Files::isRegularFile)
                        .forEach(file -> files.put(
                                Path.of(name).resolve(source.relativize(file)).toString(), file));
            }
        }
    }

    long bytes() {
        return files.values().stream().mapToLong(file -> file.toFile().length()).sum();
    }

    /** Depends on names and contents alone. */
    String hash() throws IOException {
        Hasher hasher = Hashing.murmur3_128().newHasher();
        for (Map.Entry<String, Path> file : files.entrySet()) {
            hasher.putString(file.getKey(), UTF_8).putLong(Files.size(file.getValue()));
            Files.copy(file.getValue(), Funnels.asOutputStream(hasher));
        }
        return hasher.hash().toString();
    }

    /** Closes the stream. */
    void writeTo(OutputStream out) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out))) {
            // Nearly all of it is jars, which are compressed already.
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, Path> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                Files.copy(file.getValue(), zip);
            }
        }
    }
}
