package io.auger.plugin.hbase;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.HConstants;
import org.apache.hadoop.hbase.client.AsyncConnection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.jspecify.annotations.Nullable;

/** The one connection of a plugin. It is made on first use, and made again after an attempt has failed. */
final class HBaseConnection implements Closeable {
    private static final int PLANNING_SECONDS = 10;

    // HBase's own defaults keep trying for many minutes. These outlast a region's move.
    private static final Map<String, String> PROMPT_DEFAULTS = Map.of(
            "zookeeper.recovery.retry", "1",
            "hbase.client.retries.number", "9",
            "hbase.client.scanner.max.result.size", "" + (1 << 20));

    private final String name;
    private final Configuration configuration = new Configuration();
    private @Nullable CompletableFuture<AsyncConnection> connection;

    HBaseConnection(String name, Map<?, ?> settings) {
        this.name = name;
        // Hadoop's classes are shared, and would look for HBase's defaults and classes in the server's loader.
        configuration.setClassLoader(HBaseConfiguration.class.getClassLoader());
        HBaseConfiguration.addHbaseResources(configuration);
        PROMPT_DEFAULTS.forEach((key, value) -> {
            String[] sources = configuration.getPropertySources(key);
            if (sources == null || sources[0].equals("hbase-default.xml")) {
                configuration.set(key, value);
            }
        });
        addSettings("", settings);
    }

    /** HOCON reads a key with dots as nested objects. */
    private void addSettings(String prefix, Map<?, ?> settings) {
        settings.forEach((key, value) -> {
            if (value instanceof Map<?, ?> nested) {
                addSettings(prefix + key + ".", nested);
            } else if (value != null) {
                configuration.set(prefix + key, value.toString());
            }
        });
    }

    /** Asks a question whose answer should come at once. */
    <T> T ask(Function<AsyncConnection, CompletableFuture<T>> question) throws IOException {
        try {
            return connect().thenCompose(question).get(PLANNING_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw failure(new IOException("no answer within " + PLANNING_SECONDS + " seconds", e));
        } catch (ExecutionException e) {
            throw failure(requireNonNull(e.getCause()));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted while waiting for HBase");
        }
    }

    IOException failure(Throwable cause) {
        Throwable root = cause;
        while (root.getCause() != null && !(root.getCause() instanceof TimeoutException)) {
            root = root.getCause();
        }
        return new IOException(
                "HBase at " + configuration.get(HConstants.ZOOKEEPER_QUORUM) + " (storage plugin '" + name
                        + "') failed: "
                        + String.valueOf(root.getMessage()).lines().findFirst().orElse(root.toString()),
                cause);
    }

    private synchronized CompletableFuture<AsyncConnection> connect() {
        if (connection == null || connection.isCompletedExceptionally()) {
            connection = ConnectionFactory.createAsyncConnection(configuration);
        }
        return connection;
    }

    @Override
    public synchronized void close() throws IOException {
        if (connection != null && connection.isDone() && !connection.isCompletedExceptionally()) {
            connection.join().close();
        }
    }
}
