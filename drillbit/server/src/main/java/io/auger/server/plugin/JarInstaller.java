package io.auger.server.plugin;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import io.auger.server.udf.FunctionScan;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.slf4j.LoggerFactory;

/** Adds a staged jar to the cluster, or drops one. Each returns its summary, and throws {@link AugerException} to refuse. */
public record JarInstaller(PluginLoader plugins) {
    /** By the time of the drop and the jar's name. */
    private static final String DROPPED = "sys.dropped_jars";
    /** A query that another Drillbit leads may yet need its helpers to fetch the jar. */
    private static final Duration KEPT_AFTER_DROP = Duration.ofDays(1);

    public String create(Registration.Use use, String name) throws IOException {
        checkName(name);
        Extensions extensions = plugins.extensions();
        if (extensions.store.get(Extensions.COLLECTION, name) != null) {
            throw alreadyRegistered(name);
        }
        JarShelf shelf = extensions.shelf.get();
        JarShelf.Copy copy = shelf.copyStaged(name);
        try {
            String id = UUID.randomUUID().toString();
            Extension jar = extensions.of(new Registration(name, id, use, copy.sha256(), Set.of()), copy::file);
            Set<String> names = use == Registration.Use.FUNCTION ? checkedFunctions(jar) : checkedPlugins(jar);
            Registration registration = new Registration(name, id, use, copy.sha256(), names);
            shelf.shelve(copy.file(), registration);
            if (!extensions.store.putIfAbsent(Extensions.COLLECTION, name, registration.toJson())) {
                shelf.remove(registration);
                throw alreadyRegistered(name);
            }
            shelf.unstage(name);
            extensions.refresh();
            return summary(use, name, "registered", contentsOf(use, jar)) + problemsOf(jar, "\nLeft out:");
        } finally {
            JarShelf.deleteCopy(copy.file());
        }
    }

    public String drop(Registration.Use use, String name) {
        checkName(name);
        Extensions extensions = plugins.extensions();
        String stored = extensions.store.get(Extensions.COLLECTION, name);
        Registration registration = stored == null ? null : Registration.parse(name, stored);
        if (registration == null || registration.use() != use) {
            throw notRegistered(name, registration == null ? "" : " as a " + use + " jar");
        }
        List<String> contents;
        try {
            contents = contentsOf(use, extensions.byOrigin(registration.origin()));
        } catch (AugerException cannotBeFetched) {
            contents = List.copyOf(new TreeSet<>(registration.names()));
        }
        if (!extensions.store.delete(Extensions.COLLECTION, name)) {
            throw notRegistered(name, "");
        }
        extensions.refresh();
        extensions.store.putIfAbsent(DROPPED, System.currentTimeMillis() + "-" + name, registration.toJson());
        removeLongDropped(extensions);
        return summary(use, name, "unregistered", contents);
    }

    private static void removeLongDropped(Extensions extensions) {
        extensions.store.all(DROPPED).forEach((key, json) -> {
            String[] timeAndName = key.split("-", 2);
            if (System.currentTimeMillis() - Long.parseLong(timeAndName[0]) > KEPT_AFTER_DROP.toMillis()) {
                try {
                    extensions.shelf.get().remove(Registration.parse(timeAndName[1], json));
                    extensions.store.delete(DROPPED, key);
                } catch (IOException | AugerException e) {
                    LoggerFactory.getLogger(JarInstaller.class).warn("Cannot remove dropped jar {}", timeAndName[1], e);
                }
            }
        });
    }

    private Set<String> checkedFunctions(Extension jar) {
        try {
            if (!jar.isForFunctions()) {
                throw new AugerException("Marker file " + FunctionScan.MARKER + " is missing in " + jar.name());
            }
        } catch (IOException e) {
            throw new AugerException("Jar " + jar.name() + " cannot be read: " + e.getMessage(), e);
        }
        Set<String> names = jar.functions().names();
        if (names.isEmpty()) {
            throw new AugerException("Jar " + jar.name() + " does not contain functions" + problemsOf(jar, ":"));
        }
        for (Extension other : plugins.extensions().all()) {
            if (!Collections.disjoint(other.functionNames(), names)) {
                List<String> shared = Lists.filter(
                        other.functions().signatures(), jar.functions().signatures()::contains);
                if (!shared.isEmpty()) {
                    throw new AugerException("Found duplicated function in " + other.name() + ": " + shared.get(0));
                }
            }
        }
        return names;
    }

    private Set<String> checkedPlugins(Extension jar) {
        if (jar.plugins().isEmpty()) {
            throw new AugerException(
                    "Jar " + jar.name() + " lists no StoragePluginFactory and no FormatProvider in META-INF/services"
                            + problemsOf(jar, ":"));
        }
        for (Extension.Plugin plugin : jar.plugins()) {
            for (PluginLoader.Offer taken : plugins.offers()) {
                if (taken.type().equalsIgnoreCase(plugin.type())) {
                    throw new AugerException("Found duplicated plugin in " + taken.source() + ": " + plugin.type());
                }
            }
        }
        return Set.copyOf(Lists.map(jar.plugins(), plugin -> Field.fold(plugin.type())));
    }

    private static List<String> contentsOf(Registration.Use use, Extension jar) {
        return use == Registration.Use.FUNCTION
                ? jar.functions().signatures()
                : Lists.map(jar.plugins(), plugin -> plugin.type() + " (" + plugin.kind() + ")");
    }

    private static String summary(Registration.Use use, String name, String verb, List<String> contents) {
        return "The following " + (use == Registration.Use.FUNCTION ? "UDFs" : "plugins") + " in jar " + name
                + " have been " + verb + ":\n" + contents;
    }

    private static String problemsOf(Extension jar, String heading) {
        return jar.problems().isEmpty() ? "" : heading + "\n" + String.join("\n", jar.problems());
    }

    private static void checkName(String name) {
        if (!name.matches("[^/\\\\:\\p{Cntrl}]+\\.jar")) {
            throw new AugerException(
                    "'" + name + "' is not the name of a jar. Give it without a directory, as in 'functions.jar'");
        }
    }

    private static AugerException alreadyRegistered(String name) {
        return new AugerException("Jar with " + name + " name has been already registered");
    }

    private static AugerException notRegistered(String name, String how) {
        return new AugerException("Jar " + name + " is not registered in remote registry" + how);
    }
}
