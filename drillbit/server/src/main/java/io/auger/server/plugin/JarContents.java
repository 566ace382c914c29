package io.auger.server.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks into one jar or directory of classes, where a class loader would look into many. */
final class JarContents {
    private static final String CLASS = ".class";

    private JarContents() {}

    static @Nullable String text(Path root, String entry) throws IOException {
        if (Files.isDirectory(root)) {
            return Files.exists(root.resolve(entry)) ? Files.readString(root.resolve(entry)) : null;
        }
        try (JarFile jar = new JarFile(root.toFile(), false)) {
            JarEntry found = jar.getJarEntry(entry);
            return found == null ? null : new String(jar.getInputStream(found).readAllBytes(), UTF_8);
        }
    }

    /** The classes that a service file lists. */
    static List<String> providers(Path root, String entry) throws IOException {
        String text = text(root, entry);
        return text == null
                ? List.of()
                : text.lines()
                        .map(line -> line.replaceFirst("#.*", "").strip())
                        .filter(line -> !line.isEmpty())
                        .toList();
    }

    static List<String> classNames(Path root) throws IOException {
        if (Files.isDirectory(root)) {
            try (Stream<Path> files = Files.walk(root)) {
                return classNames(files.map(file -> root.relativize(file).toString()));
            }
        }
        try (JarFile jar = new JarFile(root.toFile(), false)) {
            return classNames(jar.stream().map(JarEntry::getName));
        }
    }

    private static List<String> classNames(Stream<String> paths) {
        return paths.filter(path -> path.endsWith(CLASS))
                .map(path -> path.substring(0, path.length() - CLASS.length()).replace('/', '.'))
                .sorted()
                .toList();
    }

    /** The jars of a folder, in order, without those of sources and Javadoc. */
    static List<Path> jarsIn(Path folder) {
        String[] names = Objects.requireNonNullElse(folder.toFile().list(), new String[0]);
        Arrays.sort(names);
        List<Path> jars = new ArrayList<>();
        for (String name : names) {
            if (name.endsWith(".jar") && !name.endsWith("-sources.jar") && !name.endsWith("-javadoc.jar")) {
                jars.add(folder.resolve(name));
            }
        }
        return jars;
    }
}
