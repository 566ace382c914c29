package io.auger.plugin.file.store;

import java.util.ArrayDeque;
import java.util.Deque;

/** Absolute paths as text, with {@code /} between names in every store. */
public final class PathText {
    private PathText() {}

    /** The absolute form, with no empty name, {@code .} or {@code ..}. */
    public static String normalize(String path) {
        Deque<String> names = new ArrayDeque<>();
        for (String name : path.split("/")) {
            if (name.equals("..")) {
                names.pollLast();
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return "/" + String.join("/", names);
    }

    public static String child(String directory, String name) {
        return directory.endsWith("/") ? directory + name : directory + "/" + name;
    }

    public static String parent(String path) {
        return path.substring(0, Math.max(1, path.lastIndexOf('/')));
    }

    public static String name(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** What follows the last dot of the last name; empty if there is no dot. */
    public static String suffix(String path) {
        int dot = path.lastIndexOf('.');
        return dot > path.lastIndexOf('/') ? path.substring(dot + 1) : "";
    }

    /** Whether a path is the directory itself, or lies below it. */
    public static boolean isWithin(String path, String directory) {
        return path.equals(directory) || path.startsWith(child(directory, ""));
    }

    public static boolean isHidden(String name) {
        return name.startsWith(".") || name.startsWith("_");
    }
}
