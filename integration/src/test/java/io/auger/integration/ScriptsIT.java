package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.Endpoint;
import io.auger.discovery.EndpointLookup;
import io.auger.sandbox.Node;
import io.auger.sandbox.ZooKeeperService;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;

class ScriptsIT {
    private static final String ORDERS = "SELECT COUNT(*) FROM hdfs.`/sample/orders`";

    @Test
    void aDrillbitStartsServesAndStops() throws Exception {
        Node node = Node.ALL.get(2);
        try (DrillbitProcess drillbit = new DrillbitProcess("drillbits1", node.host())) {
            assertThat(drillbit.script("status")).isEqualTo(new Product.Outcome(1, "drillbit is not running.\n", ""));
            assertThat(drillbit.script("start").output()).contains("Drillbit is up at " + node.host());
            assertThat(drillbit.script("status").output()).isEqualTo("drillbit is running.\n");
            assertThat(drillbit.script("start").err()).contains("already running");
            Endpoint first = drillbit.endpoint();
            assertThat(first.rack()).isEqualTo(node.rack());
            assertThat(Files.readString(drillbit.logs.resolve("drillbit.log"))).contains("has joined");
            Path secret = new Path(Product.HDFS.files().getHomeDirectory(), ".auger/cluster-secret");
            assertThat(Product.HDFS.files().getFileStatus(secret).getPermission())
                    .hasToString("rw-------");

            Product.SANDBOX.service(ZooKeeperService.class).restart();
            Product.Outcome shell = Product.run(Map.of(), "drill-conf", "--silent", "-e", ORDERS);
            assertThat(shell.output()).contains("150000");
            assertThat(shell.err()).isEmpty();

            drillbit.script("restart").output();
            assertThat(drillbit.endpoint().id()).isNotEqualTo(first.id());
            drillbit.script("graceful_stop").output();
            assertThat(EndpointLookup.all(drillbit.cluster, Duration.ofSeconds(20)))
                    .isEmpty();
            assertThat(Files.readString(drillbit.logs.resolve("drillbit.log"))).doesNotContain(" ERROR ");
            assertThat(drillbit.script("stop").status()).isOne();
        }
    }

    @Test
    void startSaysWhyItFailed() throws Exception {
        try (DrillbitProcess drillbit =
                new DrillbitProcess("failing", Node.ALL.get(0).host())) {
            Product.Outcome outcome = drillbit.script("start", "-Ddrill.exec.grace_period_ms=soon");
            assertThat(outcome.status()).isOne();
            assertThat(outcome.err())
                    .contains("did not start: The setting drill.exec.grace_period_ms must be a whole number");
            assertThat(drillbit.script("debug", "--site", "nowhere").err()).contains("nowhere does not exist");
        }
    }

    @Test
    void theEmbeddedShellTakesASiteAndReadsHdfs() throws Exception {
        Map<String, String> unset = Map.of("DRILL_CONF_DIR", "", "HADOOP_CONF_DIR", "");
        String site = Product.SANDBOX.environment().get("DRILL_CONF_DIR");
        Product.Outcome shell = Product.run(unset, "drill-embedded", "--silent", "-e", ORDERS, "--site", site);
        assertThat(shell.output()).contains("150000");
        assertThat(shell.err()).isEmpty();
    }
}
