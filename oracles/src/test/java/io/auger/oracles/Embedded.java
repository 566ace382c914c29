package io.auger.oracles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;

/** An embedded Auger whose configuration and default schema lie in one directory. */
final class Embedded {
    private Embedded() {}

    static Path tablesIn(Path root) throws IOException {
        return Files.createDirectories(root.resolve("tables"));
    }

    static Connection in(Path root) throws IOException, SQLException {
        Files.writeString(
                root.resolve("storage-plugins-override.conf"),
                "storage.dfs { type: file, connection: \"file:///\", enabled: true,  workspaces.tmp { location: \"%s\", writable: true } }"
                        .formatted(tablesIn(root)));
        return DriverManager.getConnection(
                "jdbc:drill:zk=local;schema=dfs.tmp;drill.exec.http.enabled=false;auger.conf=%s;drill.exec.sys.store.provider.local.path=%s"
                        .formatted(root, root.resolve("store")));
    }
}
