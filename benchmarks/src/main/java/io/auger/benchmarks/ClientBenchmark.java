package io.auger.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Times how fast a client gets a query's rows from a running Drillbit, Auger's or Drill's. It needs only the JDK and a
 * driver. Its arguments are a JDBC URL or the address of {@code /query.json}, and SQL with no double quote.
 */
public final class ClientBenchmark {
    private static final int RUNS = 5;
    private static final int CROWD = 50;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private ClientBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        String url = arguments[0];
        String sql = arguments[1];
        if (url.startsWith("jdbc:")) {
            try (Connection connection = DriverManager.getConnection(url)) {
                System.out.println(Stopwatch.best(RUNS, () -> fetch(connection, sql)) + " s for "
                        + fetch(connection, sql) + " rows");
            }
        } else {
            System.out.println(Stopwatch.best(RUNS, () -> post(url, sql)) + " s, checksum " + post(url, sql));
            crowd(url, sql);
        }
        System.exit(0);
    }

    private static long fetch(Connection connection, String sql) throws SQLException {
        long count = 0;
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            int columns = rows.getMetaData().getColumnCount();
            for (; rows.next(); count++) {
                for (int column = 1; column <= columns; column++) {
                    rows.getObject(column);
                }
            }
        }
        return count;
    }

    /** The sum of the reply's bytes after its id, which does not depend on the order of the rows. */
    private static long post(String url, String sql) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString("{\"queryType\": \"SQL\", \"query\": \"" + sql + "\"}"))
                .build();
        HttpResponse<InputStream> response = HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            String head = new String(body.readNBytes(100), StandardCharsets.UTF_8);
            if (response.statusCode() != 200 || !head.contains("columns")) {
                throw new IOException("The query failed: " + head);
            }
            long sum = 0;
            byte[] buffer = new byte[1 << 16];
            for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
                for (int i = 0; i < count; i++) {
                    sum += buffer[i];
                }
            }
            return sum;
        }
    }

    private static void crowd(String url, String sql) throws Exception {
        Long expected = post(url, sql);
        long began = System.nanoTime();
        int right = 0;
        for (Future<Long> reply : Executors.newFixedThreadPool(CROWD)
                .invokeAll(Collections.<Callable<Long>>nCopies(CROWD, () -> post(url, sql)))) {
            right += reply.get().equals(expected) ? 1 : 0;
        }
        System.out.printf(
                "%d of %d clients at once got the same rows, in %.1f s%n",
                right, CROWD, (System.nanoTime() - began) / 1e9);
    }
}
