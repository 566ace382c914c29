package io.auger.server.system;

import io.auger.plan.function.Formal;
import io.auger.plan.function.FunctionSet;
import io.auger.plan.function.Overload;
import io.auger.plan.node.Lists;
import io.auger.sdk.AugerException;
import io.auger.sdk.type.Kind;
import io.auger.server.plugin.Extension;
import io.auger.server.plugin.Extensions;
import io.auger.server.plugin.PluginLoader;
import io.auger.server.plugin.Registration;
import io.auger.server.session.SessionState;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** The tables of {@code sys} that say which functions and plugins there are, and where each came from. */
final class ExtensionTables {
    private ExtensionTables() {}

    static void addTo(SystemTables tables) {
        tables.addBuiltIn(
                "functions", "name, signature, returnType, source, internal:BOOLEAN", ExtensionTables::functions);
        tables.addBuiltIn(
                "plugins",
                "type, kind, source",
                session -> Lists.map(
                        session.services().storage().loader().offers(),
                        offer -> List.of(offer.type(), offer.kind(), offer.source())));
        tables.addBuiltIn("jars", "name, added_by, sha256, problem", ExtensionTables::jars);
    }

    private static List<List<?>> functions(SessionState session) {
        List<List<?>> rows = new ArrayList<>();
        Extensions extensions = session.services().storage().loader().extensions();
        addFunctions(extensions.functionsById().builtIn().get(), PluginLoader.BUILT_IN, rows);
        for (Extension jar : extensions.all()) {
            try {
                addFunctions(jar.functions(), jar.name(), rows);
            } catch (AugerException e) {
                LoggerFactory.getLogger(ExtensionTables.class).warn("Cannot list the functions of {}", jar.name(), e);
            }
        }
        return rows;
    }

    private static void addFunctions(FunctionSet functions, String source, List<List<?>> rows) {
        for (String name : functions.names()) {
            for (Overload overload : functions.overloads(name)) {
                rows.add(List.of(
                        name,
                        String.join(",", Lists.map(overload.parameters(), Formal::toString)),
                        overload.resultKinds().isEmpty()
                                ? "ANY"
                                : String.join("|", Lists.map(overload.resultKinds(), Kind::name)),
                        source,
                        name.contains("$")));
            }
        }
    }

    /** A row for each problem, and one for a jar that has none. */
    private static List<List<?>> jars(SessionState session) {
        List<List<?>> rows = new ArrayList<>();
        for (Extension jar : session.services().storage().loader().extensions().all()) {
            Registration registration = jar.registration();
            String addedBy = registration == null ? "installation" : "CREATE " + registration.use();
            String sha256 = registration == null ? null : registration.sha256();
            List<String> problems = jar.problems();
            for (int i = 0; i < Math.max(1, problems.size()); i++) {
                rows.add(RowsTable.row(jar.name(), addedBy, sha256, problems.isEmpty() ? null : problems.get(i)));
            }
        }
        return rows;
    }
}
