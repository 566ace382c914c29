package io.auger.plugin.hbase.keys;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A set of byte strings, as ranges in order that neither overlap nor touch. */
public final class KeyRanges {
    /** From a start up to, but without, an end; null if it has none. */
    @SuppressWarnings("ArrayRecordComponent") // Ranges are never compared.
    public record Range(byte[] start, byte @Nullable [] end) {
        public boolean isOneKey() {
            return Arrays.equals(end, after(start));
        }
    }

    static final byte[] LEAST = {};
    public static final KeyRanges ALL = between(LEAST, null);
    static final KeyRanges NONE = new KeyRanges(List.of());

    private final List<Range> ranges;

    private KeyRanges(List<Range> ranges) {
        this.ranges = ranges;
    }

    public static KeyRanges between(byte[] start, byte @Nullable [] end) {
        return new KeyRanges(compare(start, end) < 0 ? List.of(new Range(start, end)) : List.of());
    }

    /** The next byte string after this one. */
    static byte[] after(byte[] key) {
        return Arrays.copyOf(key, key.length + 1);
    }

    static KeyRanges union(Stream<KeyRanges> sets) {
        List<Range> merged = new ArrayList<>();
        sets.flatMap(set -> set.ranges.stream())
                .sorted((a, b) -> compare(a.start, b.start))
                .forEachOrdered(next -> {
                    Range last = merged.isEmpty() ? null : merged.get(merged.size() - 1);
                    if (last == null || compare(last.end, next.start) < 0) {
                        merged.add(next);
                    } else if (compare(last.end, next.end) < 0) {
                        merged.set(merged.size() - 1, new Range(last.start, next.end));
                    }
                });
        return new KeyRanges(merged);
    }

    public List<Range> ranges() {
        return ranges;
    }

    public KeyRanges intersect(KeyRanges other) {
        List<Range> common = new ArrayList<>();
        for (int i = 0, j = 0; i < ranges.size() && j < other.ranges.size(); ) {
            Range a = ranges.get(i);
            Range b = other.ranges.get(j);
            boolean aEndsFirst = compare(a.end, b.end) < 0;
            common.addAll(
                    between(compare(a.start, b.start) < 0 ? b.start : a.start, aEndsFirst ? a.end : b.end).ranges);
            i += aEndsFirst ? 1 : 0;
            j += aEndsFirst ? 0 : 1;
        }
        return new KeyRanges(common);
    }

    /** The keys whose first so many bytes are in this set. */
    KeyRanges asPrefixes(long length) {
        return union(ranges.stream().map(range -> {
            byte[] start = firstKeyWithPrefixFrom(range.start, length);
            return start == null
                    ? NONE
                    : between(start, range.end == null ? null : firstKeyWithPrefixFrom(range.end, length));
        }));
    }

    private static byte @Nullable [] firstKeyWithPrefixFrom(byte[] bound, long length) {
        if (bound.length <= length) {
            return bound;
        }
        // A prefix is too short to equal the bound, so it must exceed the bound's own prefix.
        for (int last = (int) length - 1; last >= 0; last--) {
            if (bound[last] != (byte) 0xFF) {
                byte[] next = Arrays.copyOf(bound, last + 1);
                next[last]++;
                return next;
            }
        }
        return null;
    }

    /** Null is above everything. */
    private static int compare(byte @Nullable [] a, byte @Nullable [] b) {
        return a == null || b == null ? Boolean.compare(a == null, b == null) : Arrays.compareUnsigned(a, b);
    }
}
