package io.auger.server.system;

import io.auger.plan.node.Lists;
import io.auger.server.config.BootConfig;
import io.auger.server.config.Secrets;
import io.auger.server.option.Option;
import io.auger.server.option.OptionCatalog;
import io.auger.server.option.Options;
import io.auger.server.option.ValueSlot;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in tables of {@code sys} that show options and boot settings. */
final class SettingTables {
    private static final String FIELDS = "name, kind, accessibleScopes, val, status, optionScope, description";
    private static final String SLOTTED_FIELDS = "name, kind, accessibleScopes, optionScope, status, num_val:BIGINT,"
            + " string_val, bool_val:BOOLEAN, float_val:DOUBLE";

    private SettingTables() {}

    static void addTo(SystemTables tables) {
        tables.addBuiltIn(
                "options", FIELDS, session -> Lists.map(OptionCatalog.all(), option -> row(option, session.options())));
        tables.addBuiltIn(
                "options_old",
                SLOTTED_FIELDS,
                session -> Lists.map(OptionCatalog.all(), option -> slottedRow(option, session.options())));
        tables.addBuiltIn(
                "boot", SLOTTED_FIELDS, session -> bootRows(session.services().boot()));
        // No option is hidden: those that Drill calls internal are in sys.options.
        tables.addBuiltIn("internal_options", FIELDS, session -> List.of());
        tables.addBuiltIn("internal_options_old", SLOTTED_FIELDS, session -> List.of());
    }

    private static List<?> row(Option option, Options options) {
        String kind = switch (option.type().kind()) {
            case BOOLEAN -> "BIT";
            case DOUBLE -> "FLOAT";
            default -> option.type().toString();
        };
        Object value = options.get(option);
        return List.of(
                option.name(),
                kind,
                scopesOf(option),
                value.toString(),
                statusOf(option, value),
                options.levelOf(option).name(),
                option.description());
    }

    private static List<?> slottedRow(Option option, Options options) {
        Object value = options.get(option);
        return slottedRow(
                option.name(), value, scopesOf(option), options.levelOf(option).name(), statusOf(option, value));
    }

    private static List<List<?>> bootRows(BootConfig boot) {
        List<List<?>> rows = new ArrayList<>();
        for (String root : List.of("auger", "drill")) {
            boot.subtree(root)
                    .forEach((key, value) ->
                            rows.add(slottedRow(root + "." + key, Secrets.masked(key, value), "BOOT", "BOOT", "BOOT")));
        }
        return rows;
    }

    private static List<?> slottedRow(String name, Object value, String scopes, String level, String status) {
        ValueSlot slot = ValueSlot.of(value);
        List<@Nullable Object> row = RowsTable.row(name, slot.name(), scopes, level, status);
        for (ValueSlot each : ValueSlot.values()) {
            row.add(each != slot ? null : slot == ValueSlot.STRING ? value.toString() : value);
        }
        return row;
    }

    private static String scopesOf(Option option) {
        return option.isSystemWide() ? "SYSTEM" : "ALL";
    }

    private static String statusOf(Option option, Object value) {
        return value.equals(option.defaultValue()) ? "DEFAULT" : "CHANGED";
    }
}
