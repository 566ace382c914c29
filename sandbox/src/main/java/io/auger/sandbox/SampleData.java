package io.auger.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.Path;

/** Made-up customers, and three years of their orders. Each year lies on another node. */
final class SampleData {
    private static final int CUSTOMERS = 1000;
    private static final int ORDERS_A_YEAR = 50_000;
    private static final int FIRST_YEAR = 2022;
    private static final List<String> CITIES = List.of("Accra", "Lima", "Osaka", "Oslo", "Perth", "Pune");

    private SampleData() {}

    static void addTo(HdfsService hdfs) throws IOException {
        if (hdfs.files().exists(new Path("/sample"))) {
            return;
        }
        Random random = new Random(1);
        try (Writer out =
                new OutputStreamWriter(hdfs.create("/sample/customers.json", Node.ALL.toArray(Node[]::new)), UTF_8)) {
            for (int id = 1; id <= CUSTOMERS; id++) {
                String city = CITIES.get(random.nextInt(CITIES.size()));
                out.write("{\"id\": " + id + ", \"name\": \"Customer " + id + "\", \"address\": {\"city\": \"" + city
                        + "\"}}\n");
            }
        }
        for (int i = 0; i < Node.ALL.size(); i++) {
            int year = FIRST_YEAR + i;
            try (Writer out = new OutputStreamWriter(
                    hdfs.create("/sample/orders/" + year + "/orders.csv", Node.ALL.get(i)), UTF_8)) {
                out.write("id,customer,day,amount\n");
                for (int order = 1; order <= ORDERS_A_YEAR; order++) {
                    LocalDate day = LocalDate.ofYearDay(year, 1 + random.nextInt(365));
                    out.write((i * ORDERS_A_YEAR + order) + "," + (1 + random.nextInt(CUSTOMERS)) + "," + day + ","
                            + random.nextInt(50_000) / 100.0 + "\n");
                }
            }
        }
    }
}
