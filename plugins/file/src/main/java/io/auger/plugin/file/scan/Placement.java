package io.auger.plugin.file.scan;

import io.auger.plugin.file.store.Blocks.Block;
import io.auger.plugin.file.store.Blocks.Replica;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where the bytes of parts lie. */
final class Placement {
    private Placement() {}

    /** The hosts that hold any of these parts, those with most bytes first. */
    static List<Replica> replicas(List<Part> parts) {
        Map<Replica, Long> bytes = new LinkedHashMap<>();
        for (Part part : parts) {
            for (Block block : part.file().blocks().overlapping(part.range())) {
                for (Replica replica : block.replicas()) {
                    bytes.merge(replica, block.overlap(part.range()), Long::sum);
                }
            }
        }
        if (bytes.size() < 2) {
            return List.copyOf(bytes.keySet());
        }
        return bytes.keySet().stream()
                .sorted(Comparator.comparing(replica -> -bytes.getOrDefault(replica, 0L)))
                .toList();
    }

    /** Keeps the hosts that also hold a part. Returns false if it lies on other hosts alone. */
    static boolean narrow(List<Replica> common, Part part) {
        List<Replica> own = replicas(List.of(part));
        if (common.isEmpty() || own.isEmpty()) {
            common.addAll(own);
            return true;
        }
        common.retainAll(own);
        return !common.isEmpty();
    }
}
