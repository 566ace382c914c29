package io.auger.exec.scan;

import io.auger.exec.peer.Participant;
import io.auger.sdk.table.Split;
import io.auger.sdk.type.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Queues each split for the least loaded Drillbit on one of its hosts, or else in one of its racks, or else for all. */
final class SplitPlacement {
    private final List<Deque<Integer>> queues = new ArrayList<>();
    private final Deque<Integer> forAnyone = new ArrayDeque<>();

    SplitPlacement(List<Split> splits, List<Participant> participants) {
        Map<String, List<Integer>> byHost = new HashMap<>();
        Map<String, List<Integer>> byRack = new HashMap<>();
        for (int i = 0; i < participants.size(); i++) {
            queues.add(new ArrayDeque<>());
            byHost.computeIfAbsent(Field.fold(participants.get(i).host()), host -> new ArrayList<>())
                    .add(i);
            byRack.computeIfAbsent(Field.fold(participants.get(i).rack()), rack -> new ArrayList<>())
                    .add(i);
        }
        double[] bytesPerThread = new double[participants.size()];
        for (int number = 0; number < splits.size(); number++) {
            Split split = splits.get(number);
            List<Integer> near = at(split.hosts(), byHost);
            near = near.isEmpty() ? at(split.racks(), byRack) : near;
            if (near.isEmpty() || near.size() == participants.size()) {
                forAnyone.add(number);
            } else {
                int chosen = Collections.min(near, Comparator.comparingDouble(each -> bytesPerThread[each]));
                bytesPerThread[chosen] +=
                        (split.bytes() + 1.0) / participants.get(chosen).threads();
                queues.get(chosen).add(number);
            }
        }
    }

    private static List<Integer> at(List<String> places, Map<String, List<Integer>> byPlace) {
        return places.stream()
                .flatMap(place -> byPlace.getOrDefault(Field.fold(place), List.of()).stream())
                .distinct()
                .toList();
    }

    /** A participant's next split, if there is one. */
    @Nullable
    Integer take(int participant, boolean maySteal) {
        Deque<Integer> own = queues.get(participant);
        Integer split = own.isEmpty() ? forAnyone.poll() : own.poll();
        return split == null && maySteal
                ? Collections.max(queues, Comparator.comparingInt(Deque::size)).pollLast()
                : split;
    }

    boolean isEmpty() {
        return forAnyone.isEmpty() && queues.stream().allMatch(Deque::isEmpty);
    }
}
