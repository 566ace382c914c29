package io.auger.server.statement;

import io.auger.planner.parse.Statement;
import io.auger.sdk.AugerException;
import io.auger.server.foreman.Result;
import io.auger.server.option.Option;
import io.auger.server.option.OptionCatalog;
import io.auger.server.option.Options;
import io.auger.server.session.SessionState;
import io.auger.server.system.RowsTable;
import java.util.List;

/** SET and RESET. */
record OptionStatements(SessionState session) {
    Result set(Statement.SetOption set) {
        optionsOf(set.system()).set(set.name(), set.value());
        return Result.summary(true, set.name() + " updated.");
    }

    Result reset(Statement.ResetOption reset) {
        if (reset.name() == null) {
            optionsOf(reset.system()).resetAll();
        } else {
            optionsOf(reset.system()).reset(reset.name());
        }
        return Result.summary(true, (reset.name() == null ? "ALL" : reset.name()) + " updated.");
    }

    Result show(Statement.ShowOption show) {
        Option option = OptionCatalog.named(show.name());
        return Result.of(
                RowsTable.fields("name, value"),
                List.of(List.of(option.name(), session.options().get(option).toString())));
    }

    private Options optionsOf(boolean system) {
        if (system && !session.isAdmin()) {
            throw new AugerException("Only the users in " + Option.ADMINS.name() + " may change system options");
        }
        return system ? session.services().systemOptions() : session.options();
    }
}
