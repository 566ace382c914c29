package io.auger.yarn.core;

import static java.util.Objects.requireNonNullElse;

import io.auger.sdk.AugerException;
import org.jspecify.annotations.Nullable;

/**
 * Drillbits that are alike.
 *
 * @param label the YARN node label of their hosts; empty for hosts with none
 * @param autoscaling null if only the operator changes the count
 * @param generation a Drillbit of any other generation is to be replaced
 */
public record Group(
        String name, String label, int count, @Nullable Range autoscaling, Size size, int generation) {
    private static final int MAX_COUNT = 10_000;

    public record Range(int min, int max) {}

    public Group {
        Range allowed = requireNonNullElse(autoscaling, new Range(0, MAX_COUNT));
        if (count < Math.max(0, allowed.min) || count > Math.min(MAX_COUNT, allowed.max)) {
            throw new AugerException("The group " + name + " may have from " + allowed.min + " to " + allowed.max
                    + " Drillbits, not " + count);
        }
    }

    public Group withCount(int other) {
        return new Group(name, label, other, autoscaling, size, generation);
    }

    public Group restartedWith(Size other) {
        return new Group(name, label, count, autoscaling, other, generation + 1);
    }
}
