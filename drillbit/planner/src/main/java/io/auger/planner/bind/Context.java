package io.auger.planner.bind;

import static java.util.Objects.requireNonNull;

import io.auger.planner.parse.SqlErrors;
import io.auger.planner.typing.Typing;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlWithItem;
import org.jspecify.annotations.Nullable;

/**
 * Where in the SQL a query stands.
 *
 * @param source the text to which positions refer: the statement's, or a view's
 * @param schema where table names are looked up first
 * @param outer the columns of enclosing queries
 * @param mentionedAbove the names that enclosing queries may take from this one's {@code *}
 * @param views the views being expanded, outermost first
 */
record Context(
        Environment environment,
        String source,
        List<String> schema,
        Map<String, CommonTable> commonTables,
        Scope outer,
        Set<String> mentionedAbove,
        List<String> views) {
    /** A WITH item. It is bound anew for each use, in the context of its definition. */
    record CommonTable(SqlWithItem item, Context context) {}

    /** An error that already says where it is. */
    static final class Located extends AugerException {
        private static final long serialVersionUID = 1;

        Located(String message) {
            super(message);
        }
    }

    Typing typing() {
        return environment.typing();
    }

    Context nested(Scope scope, Set<String> mentioned) {
        return new Context(environment, source, schema, commonTables, scope, mentioned, views);
    }

    Context with(SqlWithItem item) {
        Map<String, CommonTable> more = new HashMap<>(commonTables);
        more.put(Field.fold(item.name.getSimple()), new CommonTable(item, this));
        return new Context(environment, source, schema, more, outer, mentionedAbove, views);
    }

    AugerException error(SqlNode node, String message) {
        return new Located(SqlErrors.at(
                                source,
                                node.getParserPosition(),
                                (views.isEmpty() ? "" : "In view " + views.get(views.size() - 1) + ": ") + message)
                        .getMessage()
                + "");
    }

    /** Does some work, and blames a node for any error that does not yet say where it is. */
    <T> T at(SqlNode node, Supplier<T> work) {
        try {
            return work.get();
        } catch (Located e) {
            throw e;
        } catch (AugerException e) {
            throw error(node, String.valueOf(e.getMessage()));
        }
    }

    AugerException unsupported(SqlNode node) {
        return error(
                node,
                (node instanceof SqlCall call
                                ? call.getOperator().getName()
                                : node.getKind().toString()) + " is not supported");
    }

    static List<String> names(List<? extends @Nullable SqlNode> identifiers) {
        List<String> names = new ArrayList<>();
        identifiers.forEach(node -> names.add(((SqlIdentifier) requireNonNull(node)).getSimple()));
        return names;
    }
}
