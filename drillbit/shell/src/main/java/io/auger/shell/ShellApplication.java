package io.auger.shell;

import io.auger.jdbc.Version;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jline.utils.AttributedString;
import sqlline.Application;
import sqlline.BuiltInProperty;
import sqlline.CommandHandler;
import sqlline.PromptHandler;
import sqlline.SqlLine;
import sqlline.SqlLineOpts;

/** The shell's greeting, prompt, options and commands. */
public final class ShellApplication extends Application {
    private static final Set<String> USELESS_COMMANDS = Set.of(
            "autocommit",
            "batch",
            "call",
            "commit",
            "dropall",
            "exportedkeys",
            "importedkeys",
            "indexes",
            "isolation",
            "primarykeys",
            "procedures",
            "rollback",
            "typeinfo");

    static void setDefaults(SqlLineOpts options) {
        options.set(BuiltInProperty.NULL_VALUE, "null");
        options.set(BuiltInProperty.MAX_COLUMN_WIDTH, 80);
        options.set(BuiltInProperty.ISOLATION, "TRANSACTION_NONE");
        options.set(BuiltInProperty.CONNECT_INTERACTION_MODE, "useNPTogetherOrEmpty");
        // Closing brackets and quotes as they are typed garbles pasted text.
        options.set(BuiltInProperty.AUTO_PAIRING, false);
    }

    /** Keeps the options that the command line has set by now. */
    @Override
    public SqlLineOpts getOpts(SqlLine shell) {
        return shell.getOpts();
    }

    @Override
    public String getInfoMessage() {
        return "Auger " + Version.text()
                + ". End a statement with a semicolon; !help lists the commands, and !quit leaves.";
    }

    @Override
    public Collection<String> getConnectionUrlExamples() {
        return List.of("jdbc:drill:zk=local");
    }

    @Override
    public Collection<CommandHandler> getCommandHandlers(SqlLine shell) {
        return super.getCommandHandlers(shell).stream()
                .filter(command -> !USELESS_COMMANDS.contains(command.getName()))
                .toList();
    }

    @Override
    public PromptHandler getPromptHandler(SqlLine shell) {
        return new PromptHandler(shell) {
            @Override
            public AttributedString getPrompt() {
                if (!shell.getOpts().isDefault(BuiltInProperty.PROMPT)
                        || !shell.getOpts().isDefault(BuiltInProperty.PROMPT_SCRIPT)) {
                    return super.getPrompt();
                }
                String schema = shell.getConnectionMetadata().getCurrentSchema();
                return new AttributedString(schema == null ? "auger> " : "auger (" + schema + ")> ");
            }
        };
    }
}
