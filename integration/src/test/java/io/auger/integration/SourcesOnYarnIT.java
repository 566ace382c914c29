package io.auger.integration;

import static org.assertj.core.api.Assertions.assertThat;

import io.auger.discovery.Endpoint;
import io.auger.sandbox.HBaseService;
import io.auger.sandbox.HiveService;
import io.auger.sandbox.Node;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Hive, HBase and files together, on YARN. */
class SourcesOnYarnIT {
    @Test
    void aDrillbitIsPlacedByItsRegionsAndJoinsAllThree() throws Exception {
        Product.SANDBOX.add("hive", HiveService.class);
        Node regionHost = Node.ALL.get(2);
        Product.SANDBOX.add("hbase", HBaseService.class).move("customers", regionHost);
        try (YarnCluster cluster = new YarnCluster(
                        "sources", "minimal", "cluster: [{count: 1}]", "locality.tables: [\"hbase.customers\"]")
                .start()) {
            assertThat(cluster.drillbits()).extracting(Endpoint::host).containsExactly(regionHost.host());
            String sql = """
                    SELECT h.tier, CAST(b.address.state AS VARCHAR), j.name
                    FROM hive.customers h
                    JOIN hbase.customers b ON CAST(b.row_key AS VARCHAR) = CAST(h.id AS VARCHAR)
                    JOIN hdfs.`/sample/customers.json` j ON j.id = h.id
                    WHERE h.tier = 'gold' AND h.id BETWEEN 40 AND 44""";
            assertThat(Product.run(
                                    Map.of("DRILL_CONF_DIR", cluster.site.toString()),
                                    "drill-conf",
                                    "--outputformat=csv",
                                    "--showHeader=false",
                                    "-e",
                                    sql)
                            .output())
                    .isEqualTo("'gold','TX','Customer 42'\n");
        }
    }
}
