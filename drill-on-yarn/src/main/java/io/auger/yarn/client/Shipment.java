package io.auger.yarn.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.auger.discovery.SecretFile;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.yarn.shared.Recipe;
import io.auger.yarn.shared.YarnSettings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.yarn.api.records.LocalResourceType;
import org.apache.hadoop.yarn.api.records.LocalResourceVisibility;

/** Ships the product and the site, each named by its content, and makes the recipes that launch them. */
final class Shipment {
    private static final Pattern PACKED = Pattern.compile("(.+?)(\\.tar\\.gz|\\.tgz|\\.zip)");

    private final Setup setup;
    private final YarnSettings settings;
    private final Depot depot;
    private final Path installation = Path.of(requireNonNull(System.getenv("DRILL_HOME")));
    private final List<Recipe.Shipped> files = new ArrayList<>();
    private String home = "drill";
    private String site = "site";

    Shipment(Setup setup) throws IOException {
        this.setup = setup;
        settings = setup.settings;
        System.out.print("Connecting to DFS...");
        depot = new Depot(setup);
        System.out.println(" Connected.");
    }

    void upload() throws IOException {
        if (!settings.flag("drill-install.localize")) {
            home = settings.text("drill-install.drill-home").isEmpty()
                    ? installation.toString()
                    : settings.text("drill-install.drill-home");
            site = settings.text("drill-install.site-dir").isEmpty()
                    ? setup.site.toString()
                    : settings.text("drill-install.site-dir");
            return;
        }
        if (settings.text("drill-install.client-path").isEmpty()) {
            Archive product = product();
            ship(
                    "drill",
                    installation.toString(),
                    "auger-" + product.hash() + ".zip",
                    product.bytes(),
                    product::writeTo);
        } else {
            uploadPacked(installation.resolve(settings.text("drill-install.client-path")));
        }
        Archive archive = site();
        ship(
                "site",
                "site directory " + setup.site,
                Depot.STAGING + "/site-" + archive.hash() + ".zip",
                archive.bytes(),
                archive::writeTo);
    }

    /** Containers get the secret straight from its file if that is in HDFS, and otherwise from a copy. */
    void addSecret() throws IOException {
        String file = setup.secretFile().toString();
        String copy = Depot.STAGING + "/" + Recipe.SECRET;
        boolean isLocal = file.startsWith("/");
        if (isLocal && !depot.keepsFilesPrivate()) {
            throw new AugerException("The cluster secret cannot go to " + depot
                    + ", which has no file permissions. Name a file in HDFS in " + SecretFile.SETTING);
        }
        if (isLocal && !depot.has(copy)) {
            depot.put(copy, out -> out.write(setup.secret().reveal().getBytes(UTF_8)));
        }
        URI uri = isLocal ? depot.uriOf(copy) : new org.apache.hadoop.fs.Path(file).toUri();
        files.add(Depot.shipped(
                Recipe.SECRET, uri, LocalResourceType.FILE, LocalResourceVisibility.APPLICATION, setup.hadoop));
    }

    Recipe recipe(Recipe.Role role) {
        boolean isMaster = role == Recipe.Role.MASTER;
        String section = isMaster ? "am." : "drillbit.";
        Map<String, String> environment = new TreeMap<>(Map.of(
                "DRILL_JAVA_OPTS", settings.text(section + "vm-args"),
                "DRILL_CLASSPATH_PREFIX", settings.text(section + "prefix-class-path"),
                "DRILL_CLASSPATH", settings.text(section + "class-path"),
                "EXTN_CLASSPATH", settings.text("drillbit.extn-class-path"),
                "DRILL_JAVA_LIB_PATH", settings.text("drill-install.library-path"),
                "SERVER_LOG_GC", settings.flag("drillbit.log-gc") ? "1" : ""));
        environment.values().removeIf(String::isEmpty);
        List<String> fixed = List.of(
                "-Ddrill.exec.zk.connect=" + setup.address,
                "-D" + SecretFile.SETTING + "=" + Recipe.SECRET,
                "-D" + BootConfig.DFS_CONNECTION + "=" + FileSystem.getDefaultUri(setup.hadoop),
                "-D" + Recipe.MANAGED + "=true");
        // The client's own overrides hold in the containers too, but for those that no command line should show.
        List<String> overrides = System.getProperties().stringPropertyNames().stream()
                .filter(key -> key.startsWith("drill.") && !YarnSettings.isConfidential(key))
                .map(key -> "-D" + key + "=" + System.getProperty(key))
                .toList();
        List<String> options = Lists.concat(overrides, fixed);
        return new Recipe(role, files, home, site, depot.uriOf(Depot.STAGING).toString(), environment, options);
    }

    private Archive product() throws IOException {
        // In a checkout, the jars lie apart from the scripts.
        Path built = Path.of(setup.boot.text("auger.home", ""));
        Archive product = new Archive(new TreeMap<>());
        product.add("bin", installation.resolve("bin"));
        product.add("VERSION", built.resolve("VERSION"));
        product.add("jars", built.resolve("jars"));
        product.add("jars/3rdparty", installation.resolve("jars/3rdparty"));
        product.files().keySet().removeIf(name -> name.startsWith("jars/jdbc-driver/"));
        return product;
    }

    private Archive site() throws IOException {
        Archive archive = new Archive(new TreeMap<>());
        archive.add("", setup.site);
        Path secret = Path.of(setup.secretFile().toString());
        for (Path file : List.copyOf(archive.files().values())) {
            if (Files.exists(secret) && Files.isSameFile(file, secret)) {
                archive.files().values().remove(file);
            }
        }
        return archive;
    }

    private void uploadPacked(Path packed) throws IOException {
        Matcher name = PACKED.matcher(String.valueOf(packed.getFileName()));
        if (!name.matches() || !Files.isRegularFile(packed)) {
            throw new AugerException(
                    "drill.yarn.drill-install.client-path must name a .tar.gz, .tgz or .zip file, but there is none at "
                            + packed);
        }
        String hash = new Archive(Map.of("", packed)).hash();
        ship(
                "drill",
                packed.toString(),
                "auger-" + hash + name.group(2),
                Files.size(packed),
                out -> Files.copy(packed, out));
        home += "/" + settings.text("drill-install.dir-name").replace("<base>", name.group(1));
    }

    private void ship(String link, String source, String name, long bytes, Depot.Content content) throws IOException {
        boolean isProduct = link.equals("drill");
        URI target = depot.uriOf(name);
        if (depot.has(name) && !setup.arguments.has("force")) {
            System.out.println("Using existing " + (isProduct ? "Drill" : "site") + " archive in DFS: " + target);
        } else if (setup.arguments.has("dryrun")) {
            System.out.println("Would upload " + source + " to " + target);
            return;
        } else {
            System.out.print("Uploading " + source + " to " + target + " ...");
            depot.put(name, out -> content.writeTo(new Progress(out, bytes)));
            System.out.println(" Uploaded.");
        }
        // A host keeps a private resource for the user's later applications.
        files.add(Depot.shipped(
                link,
                target,
                LocalResourceType.ARCHIVE,
                isProduct ? LocalResourceVisibility.PRIVATE : LocalResourceVisibility.APPLICATION,
                setup.hadoop));
    }
}
