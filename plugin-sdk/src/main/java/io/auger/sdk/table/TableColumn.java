package io.auger.sdk.table;

import io.auger.sdk.type.Type;
import java.io.Serializable;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A top-level column of a table.
 *
 * @param ambiguity why the column was left as text, if its spelling could be read in two ways; computing on it is
 *     then an error with this message
 */
public record TableColumn(
        String name, Type type, Set<Trait> traits, @Nullable String ambiguity) implements Serializable {
    /** What sets a column apart. */
    public enum Trait {
        /** Left out of {@code *}, as {@code filename} is. */
        HIDDEN,
        /** Constant in each part of the table, and known without reading it. */
        PARTITION,
        /** Parsed from text: a scan that asks for it as VARCHAR gets each cell as it was typed. */
        PARSED,
        /**
         * A MAP with text keys that is never NULL. If a query only looks up some constant keys, the scan asks for a STRUCT of
         * those, spelled exactly.
         */
        KEYED
    }

    public TableColumn(String name, Type type, Trait... traits) {
        this(name, type, Set.of(traits), null);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }
}
