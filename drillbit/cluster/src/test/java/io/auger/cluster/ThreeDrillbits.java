package io.auger.cluster;

import io.auger.server.Answers;
import io.auger.server.Drillbit;
import io.auger.server.Session;
import io.auger.server.plugin.StorageRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A cluster whose {@code dfs} is shared, with {@code dfs.tmp} in a directory of its own. */
final class ThreeDrillbits implements AutoCloseable {
    final Path tables;
    final LocalCluster cluster;
    final List<ClusterDrillbit> members = new ArrayList<>();

    ThreeDrillbits(Path root) throws Exception {
        tables = Files.createDirectories(root.resolve("tables"));
        cluster = new LocalCluster(root);
        members.add(cluster.start(Map.of()));
        StorageRegistry storage = foreman().services().storage();
        Map<String, Object> dfs = storage.config("dfs");
        dfs.put("shared", true);
        dfs.put(
                "workspaces",
                Map.of(
                        "root",
                        Map.of("location", "/"),
                        "tmp",
                        Map.of("location", tables.toString(), "writable", true)));
        storage.put("dfs", dfs);
        members.add(cluster.start(Map.of()));
        members.add(cluster.start(Map.of()));
        LocalCluster.await(
                "all have joined",
                () -> foreman().services().cluster().participants().size() == 3);
    }

    Drillbit foreman() {
        return members.get(0).drillbit();
    }

    Session session(String... settings) {
        Session session = foreman().openSession("tester", Map.of("schema", "dfs.tmp"));
        Stream.of(settings).forEach(setting -> Answers.of(session, "SET " + setting));
        return session;
    }

    void awaitNothingHeld() throws Exception {
        for (ClusterDrillbit member : members) {
            LocalCluster.await(
                    "no run and no memory is left",
                    () -> !member.isBusy() && member.drillbit().reservedMemory() == 0);
        }
    }

    @Override
    public void close() throws IOException {
        cluster.close();
    }
}
