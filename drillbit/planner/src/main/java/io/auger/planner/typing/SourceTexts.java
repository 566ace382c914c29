package io.auger.planner.typing;

import io.auger.plan.expression.Expression;
import io.auger.plan.expression.Symbol;
import io.auger.sdk.AugerException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For columns parsed from text: the twin column that has each cell as it was typed, and doubts about spellings. */
public final class SourceTexts {
    private final Map<Symbol, Symbol> twins = new HashMap<>();
    private final Map<Symbol, Symbol> originals = new HashMap<>();
    private final Map<Symbol, String> ambiguities = new HashMap<>();

    public void link(Symbol parsed, Symbol text) {
        twins.put(parsed, text);
        originals.put(text, parsed);
    }

    /** Says of a column's copy all that is known of the column. */
    public void copy(Symbol column, Symbol copy) {
        twins.computeIfAbsent(copy, key -> twins.get(column));
        ambiguities.computeIfAbsent(copy, key -> ambiguities.get(column));
    }

    /** Says that a column's twin does not get past this point of the plan. */
    public void unlink(Symbol parsed) {
        twins.remove(parsed);
    }

    public @Nullable Symbol of(Expression value) {
        return value instanceof Symbol ? twins.get(value) : null;
    }

    public @Nullable Symbol originalOf(Symbol text) {
        return originals.get(text);
    }

    public void markAmbiguous(Symbol column, String reason) {
        ambiguities.put(column, reason);
    }

    public void refuseIfAmbiguous(Expression value) {
        String reason = value instanceof Symbol ? ambiguities.get(value) : null;
        if (reason != null) {
            throw new AugerException(reason);
        }
    }
}
