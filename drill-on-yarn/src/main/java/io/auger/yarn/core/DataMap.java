package io.auger.yarn.core;

import com.google.common.base.Ascii;
import io.auger.plan.node.Lists;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Where the data lies: blocks, each with a size and the hosts that hold it. Flat arrays keep millions of them small. */
public final class DataMap {
    public static final DataMap EMPTY = new Builder().build();

    private static final int[] NO_BLOCKS = {};

    final long[] bytes;

    /** The hosts of block b are {@code replicas[starts[b]]} up to {@code replicas[starts[b + 1]]}. */
    final int[] starts;

    final int[] replicas;
    final long[] bytesOnHost;
    private final Map<String, Integer> hostNumbers;
    private final int[][] blocksOnHost;
    private final long totalBytes;

    public static final class Builder {
        private final Map<String, Integer> hostNumbers = new HashMap<>();
        private final LongStream.Builder bytes = LongStream.builder();
        private final IntStream.Builder starts = IntStream.builder().add(0);
        private final IntStream.Builder replicas = IntStream.builder();
        private int replicaCount;

        /** A block that names no host is left out, since no placement changes how it is read. */
        public Builder add(Collection<String> hosts, long size) {
            if (!hosts.isEmpty()) {
                for (String host : new HashSet<>(Lists.map(hosts, Ascii::toLowerCase))) {
                    replicas.add(hostNumbers.computeIfAbsent(host, unused -> hostNumbers.size()));
                    replicaCount++;
                }
                starts.add(replicaCount);
                bytes.add(Math.max(1, size));
            }
            return this;
        }

        public DataMap build() {
            return new DataMap(this);
        }
    }

    private DataMap(Builder builder) {
        hostNumbers = builder.hostNumbers;
        bytes = builder.bytes.build().toArray();
        starts = builder.starts.build().toArray();
        replicas = builder.replicas.build().toArray();
        totalBytes = LongStream.of(bytes).sum();
        bytesOnHost = new long[hostNumbers.size()];
        int[] unfilled = new int[hostNumbers.size()];
        for (int host : replicas) {
            unfilled[host]++;
        }
        blocksOnHost = IntStream.of(unfilled).mapToObj(int[]::new).toArray(int[][]::new);
        for (int block = 0; block < bytes.length; block++) {
            for (int i = starts[block]; i < starts[block + 1]; i++) {
                int host = replicas[i];
                blocksOnHost[host][--unfilled[host]] = block;
                bytesOnHost[host] += bytes[block];
            }
        }
    }

    public long totalBytes() {
        return totalBytes;
    }

    public long bytesOn(String host) {
        int number = numberOf(host);
        return number < 0 ? 0 : bytesOnHost[number];
    }

    /** The bytes that have a replica on any of these hosts. */
    public long bytesLocalTo(Collection<String> hosts) {
        BitSet local = new BitSet(bytes.length);
        hosts.forEach(host -> IntStream.of(blocksOn(host)).forEach(local::set));
        return local.stream().mapToLong(block -> bytes[block]).sum();
    }

    /** Negative for a host that holds nothing. */
    int numberOf(String host) {
        return hostNumbers.getOrDefault(Ascii.toLowerCase(host), -1);
    }

    int[] blocksOn(String host) {
        int number = numberOf(host);
        return number < 0 ? NO_BLOCKS : blocksOnHost[number];
    }
}
