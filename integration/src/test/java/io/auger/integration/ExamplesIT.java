package io.auger.integration;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.Endpoint;
import io.auger.sandbox.Node;
import java.io.OutputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The examples, built against the deployed SDKs, join a running cluster and reach Drillbits that start later. */
class ExamplesIT {
    private static final List<String> HOSTS = Node.ALL.stream().map(Node::host).toList();

    // A shard is read on its own host, and the functions and the first phase of the aggregate run beside the scan.
    private static final String BY_HOST = """
            SELECT ascii_upper(CONCAT('on ', read_on)), COUNT(*), spread(n) FROM demo.numbers
            WHERE passes(MOD(n, 1000), 400) GROUP BY 1""";

    @Test
    void theyRunOnEveryDrillbitWithNoRestart() throws Exception {
        ExampleBuild build = new ExampleBuild();
        for (String sdk : List.of("auger-plugin-sdk", "auger-udf-sdk")) {
            assertThat(build.repository.resolve("io/auger/" + sdk))
                    .isDirectoryRecursivelyContaining("glob:**-sources.jar")
                    .isDirectoryRecursivelyContaining("glob:**-javadoc.jar");
        }
        try (OutputStream out = Product.HDFS.create("/examples/x.properties", Node.ALL.get(0))) {
            out.write("colour = grün".getBytes(UTF_8));
        }
        try (YarnCluster cluster = new YarnCluster("examples", "minimal", "cluster: [{count: 1}]")) {
            cluster.append(
                    "storage-plugins-override.conf",
                    "storage.demo: {type: shards, enabled: true, hosts: " + HOSTS + "}");
            cluster.start();
            Endpoint first = cluster.drillbits().get(0);
            try (Connection connection = cluster.connect()) {
                add(connection, "FUNCTION", build.jar("functions"));
                add(connection, "PLUGIN", build.jar("storage"));
                add(connection, "PLUGIN", build.jar("format"));
            }
            cluster.script("resize", "+2", "--wait").output();
            assertThat(cluster.drillbits()).extracting(Endpoint::id).contains(first.id());
            assertThat(cluster.drillbits()).extracting(Endpoint::host).containsExactlyInAnyOrderElementsOf(HOSTS);

            for (Endpoint foreman : cluster.drillbits()) {
                try (Connection connection = DriverManager.getConnection("jdbc:drill:drillbit=" + foreman)) {
                    Sql.rows(connection, QueryLoop.SPREAD);
                    assertThat(Sql.rows(connection, BY_HOST))
                            .containsExactlyInAnyOrderElementsOf(HOSTS.stream()
                                    .map(host -> "ON " + host.toUpperCase(Locale.ROOT) + "|600|599")
                                    .toList());
                    assertThat(
                                    Sql.rows(
                                            connection,
                                            "SELECT ascii_upper(setting) FROM TABLE(hdfs.`/examples/x.properties`(type => 'properties'))"))
                            .containsExactly("GRüN");
                }
            }
            assertThat(Product.run(
                                    Map.of("DRILL_CLASSPATH", build.jar("jdbc").toString()),
                                    "auger",
                                    "com.example.Query",
                                    "jdbc:drill:zk=" + cluster.address,
                                    "SELECT spread(n) FROM demo.numbers")
                            .output())
                    .isEqualTo("2999\n");
        }
    }

    private static void add(Connection connection, String use, Path jar) throws Exception {
        Product.HDFS
                .files()
                .copyFromLocalFile(
                        new org.apache.hadoop.fs.Path(jar.toUri()),
                        new org.apache.hadoop.fs.Path("drill/udf/staging/" + jar.getFileName()));
        assertThat(Sql.rows(connection, "CREATE " + use + " USING JAR '" + jar.getFileName() + "'"))
                .singleElement()
                .asString()
                .startsWith("true");
    }
}
