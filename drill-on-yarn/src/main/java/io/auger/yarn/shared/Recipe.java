package io.auger.yarn.shared;

import com.google.common.base.Ascii;
import io.auger.yarn.core.Size;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.yarn.api.records.ContainerLaunchContext;
import org.apache.hadoop.yarn.api.records.LocalResource;
import org.apache.hadoop.yarn.api.records.LocalResourceType;
import org.apache.hadoop.yarn.api.records.LocalResourceVisibility;
import org.apache.hadoop.yarn.api.records.URL;

/**
 * How to launch the master or a Drillbit in a container of any size. All containers are launched through this.
 *
 * @param home the product's directory, as the container sees it
 * @param staging the directory in the cluster's file system that goes when the cluster stops
 */
public record Recipe(
        Role role,
        List<Shipped> files,
        String home,
        String site,
        String staging,
        Map<String, String> environment,
        List<String> jvmOptions) {
    /** The name of the cluster secret's file in a container. */
    public static final String SECRET = "cluster-secret";

    /** The setting that tells a Drillbit that it has a master. */
    public static final String MANAGED = "auger.yarn.managed";

    public enum Role {
        MASTER,
        DRILLBIT
    }

    /** A file that YARN copies to the host, readable by the cluster's owner alone, and links into the container. */
    public record Shipped(
            String link,
            String uri,
            long length,
            long modified,
            LocalResourceType type,
            LocalResourceVisibility visibility) {
        LocalResource resource() {
            return LocalResource.newInstance(URL.fromURI(URI.create(uri)), type, visibility, length, modified);
        }
    }

    public ContainerLaunchContext contextFor(Size size) {
        List<String> words = new ArrayList<>(
                List.of("bash", home + "/bin/yarn-container.sh", "--site", site, Ascii.toLowerCase(role.name())));
        words.add("-Xmx" + size.heapMb() + "m");
        words.add("-XX:MaxDirectMemorySize=" + size.directMb() + "m");
        words.add("-XX:ActiveProcessorCount=" + size.vcores());
        words.addAll(jvmOptions);
        String command = words.stream()
                .map(word -> inDoubleQuotes("'" + word.replace("'", "'\\''") + "'"))
                .collect(Collectors.joining(" ", "exec ", " 1><LOG_DIR>/stdout 2><LOG_DIR>/stderr"));
        Map<String, String> variables = new TreeMap<>(Map.of("AUGER_CONTAINER_LOG_DIR", "<LOG_DIR>"));
        // Drill's class paths may name variables such as $PWD, so those are left to the shell.
        environment.forEach(
                (name, value) -> variables.put(name, inDoubleQuotes(value).replace("\\$", "$")));
        Map<String, LocalResource> resources =
                files.stream().collect(Collectors.toMap(Shipped::link, Shipped::resource));
        return ContainerLaunchContext.newInstance(resources, variables, List.of(command), null, null, null);
    }

    public void deleteStaging(Configuration hadoop) throws IOException {
        Path directory = new Path(staging);
        directory.getFileSystem(hadoop).delete(directory, true);
    }

    /** YARN puts the command, and each variable, between double quotes in a script. */
    private static String inDoubleQuotes(String text) {
        return text.replaceAll("[\\\\\"$`]", "\\\\$0");
    }
}
