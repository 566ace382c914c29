package io.auger.web.profile;

import com.fasterxml.jackson.jr.ob.JSON;
import io.auger.sdk.AugerException;
import io.auger.server.config.BootConfig;
import io.auger.server.config.Json;
import io.auger.server.session.Services;
import io.auger.server.session.StatementRecord;
import io.auger.server.store.DirectoryStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The profiles of the latest finished statements. A thread of its own keeps a local directory in step with them. */
public final class ProfileArchive implements AutoCloseable {
    /** Marks the statements with which the console fills its tree. They would crowd out the user's own. */
    static final String BROWSING = "/* browsing */";

    private static final String COLLECTION = "profiles";
    private static final Logger LOG = LoggerFactory.getLogger(ProfileArchive.class);

    private final DirectoryStore store;

    private final String host;
    private final long capacity;
    private final Map<String, Map<String, Object>> byId = new LinkedHashMap<>();
    private final Set<String> stored = new HashSet<>();
    private final ThreadPoolExecutor writer = new ThreadPoolExecutor(
            0,
            1,
            10,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(1),
            work -> {
                Thread thread = new Thread(work, "auger-profiles");
                thread.setDaemon(true);
                return thread;
            },
            new ThreadPoolExecutor.DiscardPolicy());

    public ProfileArchive(Services services) {
        BootConfig boot = services.boot();
        store = DirectoryStore.of(boot);
        host = boot.text(BootConfig.HOST, "localhost");

        capacity = boot.number("drill.exec.http.max_profiles", 100);
        store.all(COLLECTION).values().stream()
                .flatMap(ProfileArchive::parse)
                .sorted(Comparator.comparingLong(profile -> timeOf(profile, "end")))
                .forEachOrdered(profile -> {
                    stored.add(idOf(profile));
                    keep(profile);
                });
        services.activity().onEnd(this::add);
    }

    private static Stream<Map<String, Object>> parse(String json) {
        try {
            return Stream.of(JSON.std.mapFrom(json));
        } catch (IOException e) {
            LOG.warn("A stored profile is damaged", e);
            return Stream.empty();
        }
    }

    static long timeOf(Map<String, Object> profile, String key) {
        return profile.get(key) instanceof Number millis ? millis.longValue() : 0;
    }

    private static String idOf(Map<String, Object> profile) {
        return String.valueOf(profile.get("queryId"));
    }

    Map<String, Object> describe(StatementRecord statement) {
        return ProfileDocument.of(statement, host);
    }

    private void add(StatementRecord statement) {
        if (!statement.sql().startsWith(BROWSING)) {
            keep(describe(statement));
            // If one is waiting already, it will see this profile too.
            writer.execute(this::write);
        }
    }

    private synchronized void keep(Map<String, Object> profile) {
        byId.put(idOf(profile), profile);
        if (byId.size() > capacity) {
            byId.remove(byId.keySet().iterator().next());
        }
    }

    /** The latest first. */
    synchronized List<Map<String, Object>> all() {
        List<Map<String, Object>> all = new ArrayList<>(byId.values());
        Collections.reverse(all);
        return all;
    }

    private void write() {
        synchronized (stored) {
            try {
                Set<String> dropped = new HashSet<>(stored);
                for (Map<String, Object> profile : all()) {
                    if (!dropped.remove(idOf(profile))) {
                        store.put(COLLECTION, idOf(profile), Json.compact(profile));
                        stored.add(idOf(profile));
                    }
                }
                dropped.forEach(id -> store.delete(COLLECTION, id));
                stored.removeAll(dropped);
            } catch (AugerException e) {
                LOG.warn("Profiles will not outlast a restart: {}", e.getMessage());
            }
        }
    }

    @Override
    public void close() {
        writer.shutdown();
        write();
    }
}
