package io.auger.server.plugin;

import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.server.udf.FunctionScan;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.LoggerFactory;

/**
 * What was there at start: the jars of the site's {@code jars} and of {@code jars/3rdparty}, and any functions elsewhere
 * on the class path.
 */
record InstalledJars(List<Extension> extensions, List<Path> libraries) {
    private static final String THIRD_PARTY = "auger.third_party";

    /** @param builtIn the class that lists the built-in functions */
    static InstalledJars find(BootConfig boot, ClassLoader server, Class<?> builtIn) {
        List<List<Path>> folders = new ArrayList<>();
        for (Path folder : Arrays.asList(
                boot.file("jars"), boot.text(THIRD_PARTY) == null ? null : Path.of(boot.text(THIRD_PARTY, "")))) {
            folders.add(folder == null ? List.of() : JarContents.jarsIn(folder));
        }
        List<Path> all = Lists.concat(folders.get(0), folders.get(1));
        Map<String, Extension> found = new LinkedHashMap<>();
        for (List<Path> folder : folders) {
            for (Path jar : folder) {
                String name = jar.getFileName().toString();
                found.putIfAbsent(name, new Extension(name, null, () -> jar, Lists.concat(folder, all), server));
            }
        }
        String own = String.valueOf(builtIn.getResource(builtIn.getSimpleName() + ".class"));
        for (String marker : List.of(FunctionScan.MARKER, Extension.LIBRARIES)) {
            for (String root : rootsWith(marker, server)) {
                if (!own.startsWith(root)) {
                    addFromClassPath(root.replaceFirst("^jar:(.*)!/$", "$1"), server, found);
                }
            }
        }
        return new InstalledJars(List.copyOf(found.values()), all);
    }

    private static List<String> rootsWith(String resource, ClassLoader server) {
        try {
            return Lists.map(
                    Collections.list(server.getResources(resource)),
                    url -> url.toString().substring(0, url.toString().length() - resource.length()));
        } catch (IOException e) {
            throw new AugerException("Cannot search the class path for functions: " + e.getMessage(), e);
        }
    }

    private static void addFromClassPath(String root, ClassLoader server, Map<String, Extension> found) {
        try {
            Path path = Path.of(new URI(root));
            String name = (Files.isDirectory(path) ? path : path.getFileName()).toString();
            found.putIfAbsent(name, new Extension(name, null, () -> path, null, server));
        } catch (URISyntaxException | RuntimeException e) {
            LoggerFactory.getLogger(InstalledJars.class).warn("Cannot look for functions in {}", root, e);
        }
    }
}
