package io.auger.sdk.table;

import java.util.List;
import java.util.Set;

/**
 * A table's answer to a request.
 *
 * @param splits pieces that together hold every wanted row once, in the table's order
 * @param exactFilters the positions of the filters that readers apply exactly. The engine applies all others itself,
 *     so readers may use them in part, or not at all.
 */
public record ScanPlan(List<Split> splits, Set<Integer> exactFilters) {
    public ScanPlan(List<? extends Split> splits) {
        this(List.copyOf(splits), Set.of());
    }
}
