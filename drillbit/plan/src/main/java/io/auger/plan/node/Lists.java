package io.auger.plan.node;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** List operations that planning does often enough for streams to show in its time. */
public final class Lists {
    private Lists() {}

    public static <A, B> List<B> map(Collection<? extends A> items, Function<? super A, ? extends B> change) {
        List<B> changed = new ArrayList<>(items.size());
        for (A item : items) {
            changed.add(change.apply(item));
        }
        return changed;
    }

    public static <A> List<A> filter(Collection<? extends A> items, Predicate<? super A> wanted) {
        List<A> kept = new ArrayList<>(items);
        kept.removeIf(wanted.negate());
        return kept;
    }

    public static <A> List<A> concat(Collection<? extends A> first, Collection<? extends A> second) {
        List<A> both = new ArrayList<>(first.size() + second.size());
        both.addAll(first);
        both.addAll(second);
        return both;
    }

    /** Each key with the value at its position. */
    public static <K, V> Map<K, V> zip(List<? extends K> keys, List<? extends V> values) {
        Map<K, V> pairs = new LinkedHashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            pairs.put(keys.get(i), values.get(i));
        }
        return pairs;
    }

    static List<Symbol> mapSymbols(List<Symbol> symbols, UnaryOperator<Expression> change) {
        return map(symbols, symbol -> (Symbol) change.apply(symbol));
    }
}
