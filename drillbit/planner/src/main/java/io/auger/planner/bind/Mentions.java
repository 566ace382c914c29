package io.auger.planner.bind;

import io.auger.sdk.type.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.jspecify.annotations.Nullable;

/**
 * The column names that a SELECT mentions, gathered before its tables are looked up: how a text file is read depends
 * on them, and a guessed table has to watch for those that it lacks.
 */
final class Mentions {
    private final Set<String> bare = new HashSet<>();
    private final Map<String, Set<String>> byQualifier = new HashMap<>();

    Mentions(SqlSelect select, List<SqlNode> orderBy, Set<String> mentionedAbove) {
        for (SqlNode item : select.getSelectList()) {
            if (item instanceof SqlIdentifier name && SelectList.isStar(name)) {
                (name.names.size() == 1 ? bare : qualifiedBy(name.names.get(name.names.size() - 2)))
                        .addAll(mentionedAbove);
            }
        }
        select.getOperandList().forEach(clause -> gather(clause == select.getFrom() ? null : clause, true));
        orderBy.forEach(key -> gather(key, true));
        gatherFrom(select.getFrom());
    }

    /** The folded names that may refer to the FROM item with this alias. */
    Set<String> of(@Nullable String alias) {
        Set<String> names = new HashSet<>(bare);
        if (alias != null) {
            names.addAll(qualifiedBy(alias));
        }
        return names;
    }

    private Set<String> qualifiedBy(String alias) {
        return byQualifier.computeIfAbsent(Field.fold(alias), key -> new HashSet<>());
    }

    private void gatherFrom(@Nullable SqlNode from) {
        if (from instanceof SqlJoin join) {
            gatherFrom(join.getLeft());
            gatherFrom(join.getRight());
            gather(join.getCondition(), true);
        } else if (from instanceof SqlCall call) {
            switch (call.getKind()) {
                case AS -> gatherFrom(call.operand(0));
                case UNNEST, LATERAL -> gather(call, true);
                case PIVOT, UNPIVOT -> call.getOperandList().stream().skip(1).forEach(part -> gather(part, true));
                default -> {}
            }
        }
    }

    /** @param isOwn false within a subquery, whose bare names are taken to mean its own tables */
    private void gather(@Nullable SqlNode node, boolean isOwn) {
        if (node instanceof SqlIdentifier name) {
            if (name.names.size() > 1) {
                qualifiedBy(name.names.get(0)).add(Field.fold(name.names.get(1)));
            } else if (isOwn) {
                bare.add(Field.fold(name.names.get(0)));
            }
        } else if (node instanceof SqlNodeList list) {
            list.forEach(member -> gather(member, isOwn));
        } else if (node instanceof SqlCall call && call.getKind() == SqlKind.AS) {
            gather(call.operand(0), isOwn);
        } else if (node instanceof SqlSelect subquery && subquery.getFrom() != null) {
            // Within it, an alias of its own hides ours.
            Set<String> hidden = new HashSet<>();
            aliasesIn(subquery.getFrom(), hidden);
            Map<String, Set<String>> saved = new HashMap<>();
            hidden.forEach(alias -> saved.put(alias, new HashSet<>(qualifiedBy(alias))));
            subquery.getOperandList().forEach(operand -> gather(operand, false));
            byQualifier.putAll(saved);
        } else if (node instanceof SqlCall call) {
            call.getOperandList().forEach(operand -> gather(operand, isOwn));
        }
    }

    private static void aliasesIn(SqlNode from, Set<String> aliases) {
        if (from instanceof SqlJoin join) {
            aliasesIn(join.getLeft(), aliases);
            aliasesIn(join.getRight(), aliases);
        } else if (from instanceof SqlCall call && call.getKind() == SqlKind.AS) {
            aliases.add(Field.fold(call.operand(1).toString()));
        }
    }
}
