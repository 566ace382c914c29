package io.auger.plugin.hive.foreign;

import io.auger.sdk.AugerException;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;

/** The classes of Hive and of its extensions that the user supplies: on the class path, or in {@value #JARS}. */
public final class UserClasses implements Closeable {
    private static final String JARS = "hive.aux.jars.path";

    interface Work<T> {
        T run() throws IOException, ReflectiveOperationException;
    }

    private final Map<String, String> settings;
    private final URLClassLoader loader;

    public UserClasses(Map<String, String> settings, ClassLoader server) {
        this.settings = settings;
        List<URL> jars = new ArrayList<>();
        try {
            for (String name : settings.getOrDefault(JARS, "").split(",")) {
                File path = new File(name.strip().replaceFirst("^file:(//)?", ""));
                File[] inside = path.listFiles((directory, file) -> file.endsWith(".jar"));
                for (File jar : name.isBlank() ? new File[0] : inside == null ? new File[] {path} : inside) {
                    jars.add(jar.toURI().toURL());
                }
            }
        } catch (IOException e) {
            throw new AugerException(JARS + " is not a list of local jars and directories: " + e.getMessage(), e);
        }
        loader = new URLClassLoader(jars.toArray(URL[]::new), server);
    }

    Class<?> load(String name) throws ClassNotFoundException {
        return Class.forName(name, false, loader);
    }

    /** The settings of a job that reads a table of these properties. */
    JobConf job(Map<String, String> properties) {
        JobConf job = new JobConf(new Configuration());
        job.setClassLoader(loader);
        settings.forEach(job::set);
        // Whoever owns a table may steer its reader, but not where or as whom Hadoop connects.
        properties.forEach((name, value) -> {
            if (!name.matches("(fs|dfs|hadoop|ipc|io)\\..*")) {
                job.set(name, value);
            }
        });
        job.setBoolean("mapreduce.input.fileinputformat.input.dir.recursive", true);
        return job;
    }

    /** Runs the user's code as Hadoop would, and turns its failures into a message about a location. */
    <T> T call(String location, Work<T> work) {
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(loader);
        try {
            return work.run();
        } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
            Throwable cause = e;
            while ((cause instanceof InvocationTargetException || cause instanceof ExceptionInInitializerError)
                    && cause.getCause() != null) {
                cause = cause.getCause();
            }
            boolean isMissing = cause instanceof ClassNotFoundException || cause instanceof NoClassDefFoundError;
            throw new AugerException(
                    "Cannot read " + location + ": "
                            + (isMissing
                                    ? "it needs the class " + cause.getMessage()
                                            + ". Name its jar, and Hive's, in the plugin's " + JARS
                                    : Objects.requireNonNullElse(cause.getMessage(), cause.toString())),
                    cause);
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }
}
