package io.auger.yarn.core;

import java.util.stream.LongStream;

/**
 * What each host would add to a set of chosen hosts, or take from it. A block's first reader is worth its size. A further
 * one is worth a little, so that once all is local, the next Drillbits go where they can share the reading.
 */
final class Coverage {
    private static final double SECOND_READER = 1.0 / 16;

    private final DataMap data;
    private final int[] readers;
    private final double[] gains;
    private final double[] losses;

    Coverage(DataMap data) {
        this.data = data;
        readers = new int[data.bytes.length];
        gains = LongStream.of(data.bytesOnHost).asDoubleStream().toArray();
        losses = gains.clone();
    }

    double gain(String host) {
        int number = data.numberOf(host);
        return number < 0 ? 0 : gains[number];
    }

    /** Of a host that was added. */
    double loss(String host) {
        int number = data.numberOf(host);
        return number < 0 ? 0 : losses[number];
    }

    void add(String host) {
        change(host, 1);
    }

    void remove(String host) {
        change(host, -1);
    }

    private void change(String host, int step) {
        for (int block : data.blocksOn(host)) {
            int before = readers[block];
            int after = before + step;
            readers[block] = after;
            double gainChange = data.bytes[block] * (worth(after + 1) - worth(before + 1));
            double lossChange = data.bytes[block] * (worth(after) - worth(before));
            for (int i = data.starts[block]; i < data.starts[block + 1]; i++) {
                gains[data.replicas[i]] += gainChange;
                losses[data.replicas[i]] += lossChange;
            }
        }
    }

    /** Of a block's nth reader. */
    private static double worth(int n) {
        return n <= 1 ? 1 : SECOND_READER / (n - 1);
    }
}
