package io.auger.plugin.parquet.footer;

import io.auger.sdk.file.WriterClock;
import io.auger.sdk.type.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.jspecify.annotations.Nullable;

/** What follows from who wrote a file. */
public final class Provenance {
    /** The key under which Auger lists, as {@code leaf=KIND,...}, the SQL types that Parquet cannot name. */
    public static final String KINDS_KEY = "auger.kinds";

    public static final Set<Kind> RECORDED_KINDS = Set.of(Kind.NULL, Kind.JSON, Kind.INTERVAL_YEAR, Kind.INTERVAL_DAY);

    /** The writer's name, in the form that other readers parse. The version is that of the layout. */
    public static final String AUGER = "Auger version 1.0.0 (build 0)";

    private final Map<String, String> properties = new HashMap<>();
    private final Map<String, Kind> kinds = new HashMap<>();
    private final String writer;
    private final boolean correctsDates;

    Provenance(FileMetaData metadata, boolean correctsDates) {
        this.correctsDates = correctsDates;
        writer = Objects.requireNonNullElse(metadata.created_by, "");
        if (metadata.key_value_metadata != null) {
            for (KeyValue pair : metadata.key_value_metadata) {
                properties.put(pair.key, Objects.requireNonNullElse(pair.value, ""));
            }
        }
        for (String pair : properties.getOrDefault(KINDS_KEY, "").split(",")) {
            for (Kind kind : RECORDED_KINDS) {
                if (pair.endsWith(kind.name()) && pair.indexOf('=') > 0) {
                    kinds.put(pair.substring(0, pair.indexOf('=')), kind);
                }
            }
        }
    }

    @Nullable
    Kind recordedKind(int leaf) {
        // Tools that rewrite a file copy its properties, though they may move its columns.
        return writer.startsWith("Auger") ? kinds.get(Integer.toString(leaf)) : null;
    }

    /** Hive and Spark move INT96 timestamps to UTC. Impala, which does not write with parquet-java, leaves them. */
    WriterClock clock(List<Leaf> leaves) {
        boolean isMoved = writer.startsWith("parquet-mr")
                && leaves.stream().anyMatch(leaf -> leaf.meaning() == Meaning.JULIAN_TIMESTAMP);
        return new WriterClock(
                isMoved ? properties.getOrDefault("writer.time.zone", "") : null,
                "false".equals(properties.get("writer.date.proleptic"))
                        || properties.containsKey("org.apache.spark.legacyDateTime"));
    }

    boolean mayHaveShiftedDates() {
        boolean isEarlyDrill = properties.containsKey("drill.version") || writer.equals("parquet-mr");
        return correctsDates
                && isEarlyDrill
                && !properties.containsKey("drill-writer.version")
                && !properties.containsKey("is.date.correct");
    }

    /** Parquet C++ compared the bytes of decimals in the wrong order before Arrow 4 (PARQUET-1655). */
    boolean ordersDecimalsWrongly() {
        return writer.startsWith("parquet-cpp version") || writer.matches("parquet-cpp-arrow version [0-3]\\..*");
    }
}
