package io.auger.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDate;
import java.util.List;

/** A Hive metastore with its warehouse on HDFS, and the table {@code customers}, which has a partition on each node. */
public final class HiveService implements Service {
    static final List<String> TIERS = List.of("bronze", "silver", "gold");

    private static final String WAREHOUSE = "/user/hive/warehouse";
    private static final int CUSTOMERS = 1000;

    private final MetastoreProcess metastore;

    HiveService(Sandbox sandbox) throws IOException, InterruptedException {
        HdfsService hdfs = sandbox.service(HdfsService.class);
        for (int tier = 0; tier < TIERS.size(); tier++) {
            String file = WAREHOUSE + "/customers/tier=" + TIERS.get(tier) + "/000000_0";
            try (Writer out = new OutputStreamWriter(hdfs.create(file, Node.ALL.get(tier)), UTF_8)) {
                for (int id = 1 + tier; id <= CUSTOMERS; id += TIERS.size()) {
                    out.write(id + "\1Customer " + id + "\1"
                            + LocalDate.of(2020, 1, 1).plusDays(id) + "\n");
                }
            }
        }
        metastore = new MetastoreProcess(sandbox.directory().resolve("hive"), hdfs.uri() + WAREHOUSE);
        metastore.start();
    }

    public MetastoreProcess metastore() {
        return metastore;
    }

    @Override
    public void describe(Site site) {
        site.plugin(
                "hive",
                "{type: hive, enabled: true, configProps: {\"hive.metastore.uris\": \"" + metastore.uri() + "\"}}");
    }

    @Override
    public void close() {
        metastore.close();
    }
}
