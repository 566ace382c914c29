package io.auger.server.system;

import static java.util.Objects.requireNonNull;

import io.auger.sdk.table.StoragePlugin;
import io.auger.sdk.table.Table;
import io.auger.sdk.table.TableRequest;
import io.auger.sdk.type.Field;
import io.auger.server.session.SessionState;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The tables of the schema {@code sys}. Other modules add their own. */
public final class SystemTables {
    public static final String SCHEMA = "sys";

    /** Makes a table's rows for the session that asks, each time it does. {@link RowsTable#row} makes one. */
    public interface Rows {
        List<? extends List<?>> of(SessionState session);
    }

    private record Definition(List<Field> fields, Rows rows) {}

    private final Map<String, Definition> tables = new ConcurrentHashMap<>();
    private boolean hasBuiltIns;

    /** Adds a table, in place of any of that name. */
    public void add(String name, List<Field> fields, Rows rows) {
        tables.put(Field.fold(name), new Definition(fields, rows));
    }

    /** Gives a built-in table, such as {@code drillbits}, other rows. */
    public void replaceRows(String name, Rows rows) {
        add(name, requireNonNull(all().get(name), name).fields(), rows);
    }

    void addBuiltIn(String name, String fields, Rows rows) {
        tables.putIfAbsent(name, new Definition(RowsTable.fields(fields), rows));
    }

    /** The plugin through which a session reads these tables. */
    public StoragePlugin seenBy(SessionState session) {
        return new RowsTable.Opener() {
            @Override
            public List<String> tables(String user, String schema) {
                return all().keySet().stream().sorted().toList();
            }

            @Override
            public @Nullable Table table(TableRequest request) {
                return find(request.name(), session);
            }
        };
    }

    public @Nullable RowsTable find(String name, SessionState session) {
        Definition table = all().get(Field.fold(name));
        return table == null ? null : new RowsTable(table.fields(), table.rows().of(session));
    }

    /** The built-in tables are defined on first use, to keep start-up short. */
    private synchronized Map<String, Definition> all() {
        if (!hasBuiltIns) {
            ServerTables.addTo(this);
            SettingTables.addTo(this);
            hasBuiltIns = true;
        }
        return tables;
    }
}
