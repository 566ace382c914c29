package io.auger.server.statement;

import io.auger.planner.parse.Statement;
import io.auger.sdk.AugerException;
import io.auger.server.foreman.Result;
import io.auger.server.option.Option;
import io.auger.server.option.OptionCatalog;
import io.auger.server.plugin.JarInstaller;
import io.auger.server.plugin.Registration;
import io.auger.server.session.SessionState;
import java.io.IOException;

/** CREATE and DROP of a FUNCTION or a PLUGIN USING JAR. As in Drill, a jar that is refused gives a row, not an error. */
record JarStatements(SessionState session) {
    private static final String ENABLED = "exec.udf.enable_dynamic_support";
    private static final String DISABLED = "drill.exec.udf.disable_dynamic";

    Result execute(Statement.Jar statement) {
        if (!session.isAdmin()) {
            throw new AugerException("Only the users in " + Option.ADMINS.name() + " may add and drop jars");
        }
        if (session.services().boot().flag(DISABLED, false)) {
            throw new AugerException("Dynamic UDFs support is disabled by the setting " + DISABLED);
        }
        if (!(Boolean) session.services().systemOptions().get(OptionCatalog.named(ENABLED))) {
            throw new AugerException("Dynamic UDFs support is disabled by the option " + ENABLED);
        }
        JarInstaller installer = new JarInstaller(session.services().storage().loader());
        Registration.Use use = statement.isPlugin() ? Registration.Use.PLUGIN : Registration.Use.FUNCTION;
        try {
            return Result.summary(
                    true,
                    statement.isDrop()
                            ? installer.drop(use, statement.name())
                            : installer.create(use, statement.name()));
        } catch (AugerException | IOException e) {
            return Result.summary(false, String.valueOf(e.getMessage()));
        }
    }
}
