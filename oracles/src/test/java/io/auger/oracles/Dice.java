package io.auger.oracles;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded choices. */
record Dice(Random random) {
    Dice(long seed) {
        this(new Random(new SplittableRandom(seed).nextLong()));
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int odds) {
        return below(odds) == 0;
    }

    <T> T among(List<T> items) {
        return items.get(below(items.size()));
    }

    String among(String... items) {
        return among(List.of(items));
    }

    /** From one to so many results. */
    <T> List<T> some(int most, Supplier<T> maker) {
        return Stream.generate(maker).limit(1 + below(most)).toList();
    }
}
